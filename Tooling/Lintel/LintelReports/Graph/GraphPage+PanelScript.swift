extension GraphView {
  /// Fills the side panel for the whole graph, a module or an edge.
  static let panelScript: String = """
    const heading = (title, total) => make("h3", "", `${title} (${total})`);

    // Whether a finding or a step of the plan is about this edge.
    const isAbout = (item, key) => item.edges.some(ends => edgeKey(...ends) === key);

    function findingCard(finding) {
      const waiver = finding.waiver ? `, allowed by ${finding.waiver}` : "";
      return make("article", finding.isError ? "faulty" : "",
        small(finding.place),
        make("code", "", finding.source),
        paragraph(finding.message),
        paragraph("Fix: " + finding.fix),
        small(finding.rule + waiver));
    }

    function findingList(title, findings, limit = Infinity) {
      if (!findings.length) return [];
      const cards = findings.slice(0, limit).map(findingCard);
      return [heading(title, findings.length), ...cards];
    }

    function moduleList(title, members) {
      if (!members.length) return [];
      const chips = make("div", "chips", ...members.map(makeChip));
      return [heading(title, members.length), chips];
    }

    function edgeButton(from, to) {
      const key = edgeKey(from.name, to.name);
      const className = violations.has(key) ? "edge faulty" : "edge";
      const title = "uses " + edges.get(key).useCount;
      const button = make("button", className, title);
      const label = `${title}: the edge from ${from.name} to ${to.name}`;
      button.setAttribute("aria-label", label);
      button.onclick = () => select(from, to);
      return button;
    }

    // A row for each neighbour, with a button for it and one for the edge between the two.
    function edgeList(title, names, buttonFor) {
      const neighbors = [...names].sort().map(name => modules.get(name));
      const rows = neighbors.map(m => make("div", "row", makeChip(m), buttonFor(m)));
      return [heading(title, rows.length), ...rows];
    }

    function stepCard(step, number) {
      const command = step.command ? make("code", "", step.command) : "";
      const details = step.details.map(paragraph);
      return [
        make("h3", "", `Step ${number} of ${data.steps.length} in the plan`),
        make("article", "", make("b", "", step.headline), ...details, command),
      ];
    }

    function planFor(key) {
      if (data.steps) {
        return data.steps.flatMap((step, index) =>
          isAbout(step, key) ? stepCard(step, index + 1) : []);
      }
      if (!violations.has(key)) return [];
      return [paragraph("The plan is too long for this page. Run lintel untangle.")];
    }

    function useCard([name, times, place]) {
      const repeats = times > 1 ? ` ${times} times` : "";
      return make("article", "", make("b", "", name), repeats, small(place));
    }

    function useList(edge) {
      const items = edge.uses.map(useCard);
      const unlisted = edge.useCount - edge.uses.length;
      if (unlisted) {
        items.push(paragraph(`… and ${unlisted} more, which lintel uses lists.`));
      }
      if (!edge.uses.length) {
        items.push(paragraph("No Swift file names a declaration of it."));
      }
      return [heading("Uses", edge.useCount), ...items];
    }

    function edgeOrigin(from, {declared, imported, used}) {
      if (used) return [paragraph(`First used at ${used}`)];
      const first = paragraph(imported ? `First imported at ${imported}` : "Not imported");
      if (from.partOf) return [first];
      return [paragraph(declared ? `Declared at ${declared}` : "Not declared"), first];
    }

    function edgePanel(from, to) {
      const key = edgeKey(from.name, to.name);
      const edge = edges.get(key);
      const back = make("button", "", "← " + from.name);
      back.onclick = () => select(from);
      return [
        back,
        make("h2", "", `${from.name} → ${to.name}`),
        ...edgeOrigin(from, edge),
        ...planFor(key),
        ...useList(edge),
        ...findingList("Findings", data.findings.filter(f => isAbout(f, key))),
      ];
    }

    // Errors come first, and among them those that `check --fix` cannot fix.
    const byUrgency = (a, b) => b.isError - a.isError || a.isFixable - b.isFixable;

    function modulePanel(module) {
      const {name, kind, group, path, partOf, owner, lines, share} = module;
      const rebuilds = `A change rebuilds ${percent(share)} of all lines.`;
      return [
        make("h2", "", name),
        paragraph(group ? `${kind}, group ${group}` : kind),
        paragraph(partOf ? `${path}, a folder of ${partOf}` : path),
        paragraph(owner ? `Owner: ${owner}` : "No owner"),
        paragraph(`${count(lines, "line")}. ${rebuilds}`),
        ...edgeList("Depends on", module.dependencies, to => edgeButton(module, to)),
        ...edgeList("Dependents", module.dependents, from => edgeButton(from, module)),
        ...findingList("Findings", [...module.findings].sort(byUrgency)),
      ];
    }

    function overviewPanel() {
      const violating = [...modules.values()].filter(errorCount);
      violating.sort((a, b) => errorCount(b) - errorCount(a));
      const help = "A red line ends in a dot at the module that should not be used. It is dashed where a waiver allows it. "
        + "Choose a module to see what it depends on (blue) and its dependents (green), or a line to see what holds it.";
      return [
        make("h2", "", violating.length ? "Violations" : "No module has a violation"),
        paragraph(help),
        ...moduleList("Modules with violations", violating),
        ...findingList("In no module", data.findings.filter(f => !f.module), 100),
      ];
    }

    function currentPanel() {
      if (selectedTarget) return edgePanel(selected, selectedTarget);
      return selected ? modulePanel(selected) : overviewPanel();
    }
    """
}
