extension GraphView {
  /// Draws the modules. Lines are drawn for violations and for the chosen module alone, since all at once would hide both.
  static let boardScript: String = """
    function chip(m) {
      const button = make("button", errors(m) ? "faulty" : "", m.name, errors(m) ? make("b", "", errors(m)) : "", make("i", ""));
      button.onclick = () => choose(m === chosen ? null : m);
      return button;
    }

    const rows = data.kinds.map(kind => {
      const members = [...modules.values()].filter(m => m.kind === kind);
      members.sort((a, b) => (a.group ?? a.name).localeCompare(b.group ?? b.name) || a.name.localeCompare(b.name));
      const chips = make("div", "chips", ...members.map(m => (m.chip = chip(m))));
      const isRoomy = members.length <= 80 && members.some(m => m.isInvolved && errors(m));
      const element = make("section", isRoomy ? "roomy" : "", make("h2", "", kind, make("small", "", members.length)), chips);
      find("board").append(element);
      return {members, element};
    });

    function line(from, to, className) {
      if (from.chip.hidden || to.chip.hidden) return [];
      const board = find("board").getBoundingClientRect();
      const [a, b] = [from, to].map(m => m.chip.getBoundingClientRect());
      const [x1, x2] = [a, b].map(r => r.left + r.width / 2 - board.left);
      const direction = Math.sign(Math.round(b.top - a.top));
      const y1 = (direction < 0 ? a.top : a.bottom) - board.top;
      const y2 = (direction > 0 ? b.top : b.bottom) - board.top;
      const bend = direction ? (y2 - y1) / 2 : 22;
      const svg = (tag, attributes) => {
        const element = document.createElementNS(find("lines").namespaceURI, tag);
        for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
        return element;
      };
      const d = `M${x1},${y1} C${x1},${y1 + bend} ${x2},${direction ? y2 - bend : y2 + bend} ${x2},${y2}`;
      const isPlain = className === "needs" || className === "user";
      const path = svg("path", {d, class: from === chosen && to === chosenTarget ? className + " chosen" : className});
      const handle = svg("path", {d, class: "handle"});
      handle.onclick = () => choose(from, to);
      return [path, edges.has(edgeKey(from.name, to.name)) ? handle : "", ...(isPlain ? [] : [svg("circle", {cx: x2, cy: y2, r: 3})])];
    }

    function draw() {
      const words = find("search").value.toLowerCase().split(" ").filter(Boolean);
      const red = [...violations.values()].filter(v =>
        chosenTarget ? v.from === chosen && v.to === chosenTarget : !chosen || v.from === chosen || v.to === chosen);
      const needs = new Set(chosenTarget ? [chosenTarget.name] : chosen?.needs);
      const users = new Set(chosenTarget ? [] : chosen?.users);
      const partners = new Set(red.flatMap(v => [v.from, v.to]));
      for (const m of modules.values()) {
        const text = `${m.name} ${m.owner ?? ""} ${m.group ?? ""}`.toLowerCase();
        m.chip.hidden = !words.every(w => text.includes(w)) || (find("faulty").checked && !m.isInvolved && !errors(m));
        m.chip.className = !chosen ? (errors(m) ? "faulty" : "")
          : m === chosen ? (errors(m) ? "chosen faulty" : "chosen")
          : partners.has(m) ? "faulty" : needs.has(m.name) ? "needs" : users.has(m.name) ? "user" : "faded";
        if (chosenTarget && m !== chosen && m !== chosenTarget) m.chip.className = "faded";
        paint(m);
      }
      find("legend").replaceChildren(...legend());
      for (const row of rows) row.element.hidden = row.members.every(m => m.chip.hidden);
      const plain = (names, draw) => (names.size > 12 ? [] : [...names].map(n => modules.get(n)))
        .filter(m => !partners.has(m)).flatMap(draw);
      // Where there are too many lines to follow, those that `check --fix` can fix give way first.
      const drawn = [red, red.filter(v => !v.isFixable), []].find(set => set.length <= (set === red ? 40 : 150));
      find("lines").replaceChildren(
        ...plain(needs, m => line(chosen, m, "needs")), ...plain(users, m => line(m, chosen, "user")),
        ...drawn.flatMap(v => line(v.from, v.to, v.isWaived ? "waived" : "")));
    }
    """
}
