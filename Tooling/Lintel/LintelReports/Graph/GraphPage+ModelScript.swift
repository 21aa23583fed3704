extension GraphView {
  /// Turns the data into modules, edges and violations.
  static let modelScript: String = """
    "use strict";
    const find = id => document.getElementById(id);
    const data = JSON.parse(find("data").textContent);
    const modules = new Map(data.modules.map(m => [m.name, {...m, needs: [], users: [], findings: [], isInvolved: false}]));
    const violations = new Map();
    const edgeKey = (from, to) => JSON.stringify([from, to]);
    const edges = new Map(data.edges.map(e => [edgeKey(e.from, e.to), e]));
    // The module that is shown, and the far end of its edge if an edge is shown.
    let chosen = null, chosenTarget = null;

    function make(tag, className, ...children) {
      const element = document.createElement(tag);
      element.className = className;
      element.append(...children);
      return element;
    }
    const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
    const errors = m => m.findings.filter(f => f.isError).length;
    const percent = share => `${(share * 100).toFixed(share < 0.1 ? 1 : 0)}%`;

    for (const e of data.edges) {
      modules.get(e.from).needs.push(e.to);
      modules.get(e.to).users.push(e.from);
    }
    for (const f of data.findings) {
      modules.get(f.module)?.findings.push(f);
      for (const ends of f.isError ? f.edges : []) {
        const [from, to] = ends.map(name => modules.get(name));
        if (!from || !to) continue;
        from.isInvolved = to.isInvolved = true;
        const key = edgeKey(...ends);
        const {isWaived = true, isFixable = true} = violations.get(key) ?? {};
        violations.set(key, {from, to, isWaived: isWaived && !!f.waiver, isFixable: isFixable && f.isFixable});
      }
    }
    """
}
