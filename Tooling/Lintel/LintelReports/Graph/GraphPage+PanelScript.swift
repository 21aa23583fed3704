extension GraphView {
  /// Fills the side panel for the whole graph, a module or an edge.
  static let panelScript: String = """
    function describe(f) {
      return make("article", f.isError ? "faulty" : "", make("small", "", f.place), make("code", "", f.source),
        make("p", "", f.message),
        make("p", "", "Fix: " + f.fix), make("small", "", f.rule + (f.waiver ? `, allowed by ${f.waiver}` : "")));
    }

    function list(title, members) {
      return [make("h3", "", `${title} (${members.length})`), make("div", "chips", ...members.map(chip))];
    }

    // A row for each edge, with a button for the module at its far end and one for the edge itself.
    function edgeList(title, names, ends) {
      const rows = [...names].sort().map(name => {
        const [from, to] = ends(modules.get(name));
        const key = edgeKey(from.name, to.name);
        const button = make("button", violations.has(key) ? "edge faulty" : "edge", "uses " + edges.get(key).useCount);
        button.setAttribute("aria-label", `${button.textContent}: the edge from ${from.name} to ${to.name}`);
        button.onclick = () => choose(from, to);
        return make("div", "row", chip(modules.get(name)), button);
      });
      return [make("h3", "", `${title} (${rows.length})`), ...rows];
    }

    function planFor(from, to) {
      const key = edgeKey(from.name, to.name);
      if (!data.steps) return violations.has(key) ? [make("p", "", "The plan is too long for this page. Run lintel untangle.")] : [];
      return data.steps.flatMap((step, index) => !step.edges.some(ends => edgeKey(...ends) === key) ? [] : [
        make("h3", "", `Step ${index + 1} of ${data.steps.length} in the plan`),
        make("article", "", make("b", "", step.headline), ...step.details.map(text => make("p", "", text)),
          step.command ? make("code", "", step.command) : ""),
      ]);
    }

    function edgeDetails(from, to) {
      const key = edgeKey(from.name, to.name);
      const edge = edges.get(key);
      const findings = data.findings.filter(f => f.edges.some(ends => edgeKey(...ends) === key));
      const uses = edge.uses.map(([name, times, place]) =>
        make("article", "", make("b", "", name), times > 1 ? ` ${times} times` : "", make("small", "", place)));
      const rest = edge.useCount - uses.length;
      const back = make("button", "", "← " + from.name);
      back.onclick = () => choose(from);
      return [
        back, make("h2", "", `${from.name} → ${to.name}`),
        make("p", "", edge.declared ? `Declared at ${edge.declared}` : "Not declared"),
        make("p", "", edge.imported ? `First imported at ${edge.imported}` : "Not imported"),
        ...planFor(from, to), make("h3", "", `Uses (${edge.useCount})`), ...uses,
        rest ? make("p", "", `… and ${rest} more, which lintel uses lists.`) : "",
        uses.length ? "" : make("p", "", "No Swift file names a declaration of it."),
        ...(findings.length ? [make("h3", "", `Findings (${findings.length})`), ...findings.map(describe)] : []),
      ];
    }

    function details(m) {
      const findings = [...m.findings].sort((a, b) => b.isError - a.isError || a.isFixable - b.isFixable);
      return [
        make("h2", "", m.name), make("p", "", m.kind + (m.group ? `, group ${m.group}` : "")), make("p", "", m.path),
        make("p", "", m.owner ? `Owner: ${m.owner}` : "No owner"),
        make("p", "", `${count(m.lines, "line")}. A change rebuilds ${percent(m.share)} of all lines.`),
        ...edgeList("Depends on", m.needs, other => [m, other]), ...edgeList("Dependents", m.users, other => [other, m]),
        ...(findings.length ? [make("h3", "", `Findings (${findings.length})`), ...findings.map(describe)] : []),
      ];
    }

    function overview() {
      const worst = [...modules.values()].filter(errors).sort((a, b) => errors(b) - errors(a));
      const homeless = data.findings.filter(f => !f.module);
      return [
        make("h2", "", worst.length ? "Violations" : "No module has a violation"),
        make("p", "", "A red line ends in a dot at the module that should not be used. It is dashed where a waiver allows it. "
          + "Choose a module to see what it depends on (blue) and its dependents (green), or a line to see what holds it."),
        ...(worst.length ? list("Modules with violations", worst) : []),
        ...(homeless.length ? [make("h3", "", `In no module (${homeless.length})`), ...homeless.slice(0, 100).map(describe)] : []),
      ];
    }
    """
}
