extension GraphView {
  /// Draws a button for each module, in a row for each kind, and highlights what the selection involves.
  static let boardScript: String = """
    function makeChip(module) {
      const errors = errorCount(module);
      const className = errors ? "faulty" : "";
      const badge = errors ? make("b", "", errors) : "";
      const shareLabel = make("i", "");
      const button = make("button", className, module.name, badge, shareLabel);
      button.onclick = () => select(module === selected ? null : module);
      return button;
    }

    function byGroupAndName(a, b) {
      const order = (a.group ?? a.name).localeCompare(b.group ?? b.name);
      return order || a.name.localeCompare(b.name);
    }

    function makeRow(kind) {
      const members = [...modules.values()].filter(m => m.kind === kind);
      members.sort(byGroupAndName);
      for (const module of members) module.chip = makeChip(module);
      const chips = make("div", "chips", ...members.map(m => m.chip));
      // A row with red lines gets wider gaps for them, unless it is long.
      const hasLines = members.some(m => m.hasViolatingEdge && errorCount(m));
      const className = hasLines && members.length <= 80 ? "roomy" : "";
      const title = make("h2", "", kind, small(members.length));
      return {members, element: make("section", className, title, chips)};
    }

    const rows = data.kinds.map(makeRow);
    byId("board").append(...rows.map(row => row.element));

    function isInSelection({from, to}) {
      if (selectedTarget) return from === selected && to === selectedTarget;
      return !selected || from === selected || to === selected;
    }

    // The violations and the neighbouring modules that the selection involves.
    function currentHighlight() {
      const shown = [...violations.values()].filter(isInSelection);
      const targets = selectedTarget ? [selectedTarget.name] : selected?.dependencies;
      return {
        violations: shown,
        violationEnds: new Set(shown.flatMap(v => [v.from, v.to])),
        dependencies: new Set(targets),
        dependents: new Set(selectedTarget ? [] : selected?.dependents),
      };
    }

    function passesFilters(module, words) {
      const fields = [module.name, module.owner ?? "", module.group ?? ""];
      const text = fields.join(" ").toLowerCase();
      if (!words.every(word => text.includes(word))) return false;
      if (!byId("faulty").checked) return true;
      return module.hasViolatingEdge || errorCount(module) > 0;
    }

    function chipClass(module, highlight) {
      if (!selected) return errorCount(module) ? "faulty" : "";
      if (module === selected) return errorCount(module) ? "chosen faulty" : "chosen";
      if (selectedTarget && module !== selectedTarget) return "faded";
      if (highlight.violationEnds.has(module)) return "faulty";
      if (highlight.dependencies.has(module.name)) return "needs";
      return highlight.dependents.has(module.name) ? "user" : "faded";
    }

    function draw() {
      const words = byId("search").value.toLowerCase().split(" ").filter(Boolean);
      const highlight = currentHighlight();
      for (const module of modules.values()) {
        module.chip.hidden = !passesFilters(module, words);
        module.chip.className = chipClass(module, highlight);
        colorChip(module);
      }
      byId("legend").replaceChildren(...legend());
      for (const row of rows) {
        row.element.hidden = row.members.every(m => m.chip.hidden);
      }
      drawLines(highlight);
    }
    """
}
