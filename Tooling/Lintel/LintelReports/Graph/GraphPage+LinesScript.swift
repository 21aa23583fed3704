extension GraphView {
  /// Draws lines for the violations and the selected module only, since a line for every edge would hide both.
  static let linesScript: String = """
    function makeSVG(tag, attributes) {
      const element = document.createElementNS(byId("lines").namespaceURI, tag);
      for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, value);
      }
      return element;
    }

    // The SVG path between two chips, and the point where it ends.
    function curve(from, to) {
      const board = byId("board").getBoundingClientRect();
      const start = from.chip.getBoundingClientRect();
      const end = to.chip.getBoundingClientRect();
      const centerX = box => box.left + box.width / 2 - board.left;
      const direction = Math.sign(Math.round(end.top - start.top));
      const x1 = centerX(start);
      const x2 = centerX(end);
      const y1 = (direction < 0 ? start.top : start.bottom) - board.top;
      const y2 = (direction > 0 ? end.top : end.bottom) - board.top;
      // Between two chips at the same height, the curve dips below both.
      const bend = direction ? (y2 - y1) / 2 : 22;
      const control1 = `${x1},${y1 + bend}`;
      const control2 = `${x2},${direction ? y2 - bend : y2 + bend}`;
      return {d: `M${x1},${y1} C${control1} ${control2} ${x2},${y2}`, x: x2, y: y2};
    }

    function line(from, to, className) {
      if (from.chip.hidden || to.chip.hidden) return [];
      const {d, x, y} = curve(from, to);
      const isSelected = from === selected && to === selectedTarget;
      const pathClass = isSelected ? className + " chosen" : className;
      const elements = [makeSVG("path", {d, class: pathClass})];
      if (edges.has(edgeKey(from.name, to.name))) {
        // A wide, invisible copy of the line is easier to click.
        const handle = makeSVG("path", {d, class: "handle"});
        handle.onclick = () => select(from, to);
        elements.push(handle);
      }
      const isViolation = className !== "needs" && className !== "user";
      if (isViolation) elements.push(makeSVG("circle", {cx: x, cy: y, r: 3}));
      return elements;
    }

    // Where there are too many lines to follow, those that `check --fix` can fix are left out first.
    function violationsToDraw(all) {
      if (all.length <= 40) return all;
      const unfixable = all.filter(violation => !violation.isFixable);
      return unfixable.length <= 150 ? unfixable : [];
    }

    function neighborsToDraw(names, highlight) {
      if (names.size > 12) return [];
      const neighbors = [...names].map(name => modules.get(name));
      return neighbors.filter(module => !highlight.violationEnds.has(module));
    }

    function drawLines(highlight) {
      const dependencies = neighborsToDraw(highlight.dependencies, highlight);
      const dependents = neighborsToDraw(highlight.dependents, highlight);
      const red = violationsToDraw(highlight.violations);
      byId("lines").replaceChildren(
        ...dependencies.flatMap(module => line(selected, module, "needs")),
        ...dependents.flatMap(module => line(module, selected, "user")),
        ...red.flatMap(v => line(v.from, v.to, v.isWaived ? "waived" : "")));
    }
    """
}
