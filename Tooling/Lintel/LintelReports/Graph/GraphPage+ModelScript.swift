extension GraphView {
  /// Turns the data into modules, edges and violations.
  static let modelScript: String = """
    "use strict";
    const byId = id => document.getElementById(id);
    const data = JSON.parse(byId("data").textContent);
    const edgeKey = (from, to) => JSON.stringify([from, to]);
    const edges = new Map(data.edges.map(e => [edgeKey(e.from, e.to), e]));
    const modules = new Map();
    // The edges that have an error, by edge key.
    const violations = new Map();
    // The selected module, and the target of its edge if an edge is selected.
    let selected = null;
    let selectedTarget = null;

    function make(tag, className, ...children) {
      const element = document.createElement(tag);
      element.className = className;
      element.append(...children);
      return element;
    }
    const paragraph = text => make("p", "", text);
    const small = text => make("small", "", text);
    const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
    const errorCount = module => module.findings.filter(f => f.isError).length;
    const percent = share => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;

    // An edge is waived, or fixable, only if all its findings are.
    function addViolation(from, to, finding) {
      from.hasViolatingEdge = true;
      to.hasViolatingEdge = true;
      const key = edgeKey(from.name, to.name);
      const known = violations.get(key) ?? {isWaived: true, isFixable: true};
      const isWaived = known.isWaived && Boolean(finding.waiver);
      const isFixable = known.isFixable && finding.isFixable;
      violations.set(key, {from, to, isWaived, isFixable});
    }

    for (const module of data.modules) {
      const links = {dependencies: [], dependents: [], findings: []};
      modules.set(module.name, {...module, ...links, hasViolatingEdge: false});
    }
    for (const edge of data.edges) {
      modules.get(edge.from).dependencies.push(edge.to);
      modules.get(edge.to).dependents.push(edge.from);
    }
    for (const finding of data.findings) {
      modules.get(finding.module)?.findings.push(finding);
      if (!finding.isError) continue;
      for (const ends of finding.edges) {
        const [from, to] = ends.map(name => modules.get(name));
        if (from && to) addViolation(from, to, finding);
      }
    }
    """
}
