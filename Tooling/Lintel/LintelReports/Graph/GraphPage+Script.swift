extension GraphView {
  /// Lines are drawn for violations and for the chosen module alone. All edges at once would hide both.
  static let script: String = """
    "use strict";
    const find = id => document.getElementById(id);
    const data = JSON.parse(find("data").textContent);
    const modules = new Map(data.modules.map(m => [m.name, {...m, users: [], findings: [], isInvolved: false}]));
    const violations = new Map();
    let chosen = null;

    function make(tag, className, ...children) {
      const element = document.createElement(tag);
      element.className = className;
      element.append(...children);
      return element;
    }
    const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
    const errors = m => m.findings.filter(f => f.isError).length;

    for (const m of modules.values()) for (const name of m.needs) modules.get(name).users.push(m.name);
    for (const f of data.findings) {
      modules.get(f.module)?.findings.push(f);
      for (const ends of f.isError ? f.edges : []) {
        const [from, to] = ends.map(name => modules.get(name));
        if (!from || !to) continue;
        from.isInvolved = to.isInvolved = true;
        const key = JSON.stringify(ends);
        const {isWaived = true, isMendable = true} = violations.get(key) ?? {};
        violations.set(key, {from, to, isWaived: isWaived && !!f.waiver, isMendable: isMendable && f.isMendable});
      }
    }

    function chip(m) {
      const button = make("button", errors(m) ? "faulty" : "", m.name, errors(m) ? make("b", "", errors(m)) : "");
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
      return [svg("path", {d, class: className}), ...(isPlain ? [] : [svg("circle", {cx: x2, cy: y2, r: 3})])];
    }

    function draw() {
      const words = find("search").value.toLowerCase().split(" ").filter(Boolean);
      const red = [...violations.values()].filter(v => !chosen || v.from === chosen || v.to === chosen);
      const needs = new Set(chosen?.needs), users = new Set(chosen?.users);
      const partners = new Set(red.flatMap(v => [v.from, v.to]));
      for (const m of modules.values()) {
        const text = `${m.name} ${m.owner ?? ""} ${m.group ?? ""}`.toLowerCase();
        m.chip.hidden = !words.every(w => text.includes(w)) || (find("faulty").checked && !m.isInvolved && !errors(m));
        m.chip.className = !chosen ? (errors(m) ? "faulty" : "")
          : m === chosen ? (errors(m) ? "chosen faulty" : "chosen")
          : partners.has(m) ? "faulty" : needs.has(m.name) ? "needs" : users.has(m.name) ? "user" : "faded";
      }
      for (const row of rows) row.element.hidden = row.members.every(m => m.chip.hidden);
      const plain = (names, draw) => (names.size > 12 ? [] : [...names].map(n => modules.get(n)))
        .filter(m => !partners.has(m)).flatMap(draw);
      // Where there are too many lines to follow, those that `check --fix` can mend give way first.
      const drawn = [red, red.filter(v => !v.isMendable), []].find(set => set.length <= (set === red ? 40 : 150));
      find("lines").replaceChildren(
        ...plain(needs, m => line(chosen, m, "needs")), ...plain(users, m => line(m, chosen, "user")),
        ...drawn.flatMap(v => line(v.from, v.to, v.isWaived ? "waived" : "")));
    }

    function describe(f) {
      return make("article", f.isError ? "faulty" : "", make("small", "", f.place), make("code", "", f.source),
        make("p", "", f.message), f.uses.length ? make("p", "", "Uses: ", make("b", "", f.uses.join(", "))) : "",
        make("p", "", "Fix: " + f.fix), make("small", "", f.rule + (f.waiver ? `, allowed by the ${f.waiver}` : "")));
    }

    function list(title, members) {
      return [make("h3", "", `${title} (${members.length})`), make("div", "chips", ...members.map(chip))];
    }

    function details(m) {
      const named = names => [...names].sort().map(name => modules.get(name));
      const findings = [...m.findings].sort((a, b) => b.isError - a.isError || a.isMendable - b.isMendable);
      return [
        make("h2", "", m.name), make("p", "", m.kind + (m.group ? `, group ${m.group}` : "")), make("p", "", m.path),
        make("p", "", m.owner ? `Owner: ${m.owner}` : "No owner"),
        ...list("Dependents", named(m.users)),
        ...(findings.length ? [make("h3", "", `Findings (${findings.length})`), ...findings.map(describe)] : []),
        ...list("Depends on", named(m.needs)),
      ];
    }

    function overview() {
      const worst = [...modules.values()].filter(errors).sort((a, b) => errors(b) - errors(a));
      const homeless = data.findings.filter(f => !f.module);
      return [
        make("h2", "", worst.length ? "Violations" : "No module has a violation"),
        make("p", "", "A red line ends in a dot at the module that should not be used. It is dashed where a waiver allows it. "
          + "Choose a module to see its owner, its lines, what it depends on (blue) and its dependents (green)."),
        ...(worst.length ? list("Modules with violations", worst) : []),
        ...(homeless.length ? [make("h3", "", `In no module (${homeless.length})`), ...homeless.slice(0, 100).map(describe)] : []),
      ];
    }

    function choose(m) {
      chosen = m;
      find("panel").replaceChildren(...(m ? details(m) : overview()));
      find("panel").scrollTop = 0;
      history.replaceState(null, "", "#" + encodeURIComponent(m?.name ?? ""));
      draw();
      m?.chip.scrollIntoView({block: "nearest"});
    }

    const faults = data.findings.filter(f => f.isError), waived = faults.filter(f => f.waiver).length;
    find("totals").textContent = [
      count(modules.size, "module"), count(data.modules.reduce((n, m) => n + m.needs.length, 0), "edge"),
      count(faults.length, "violation") + (waived ? ` (${waived} waived)` : ""),
    ].join(" · ");
    find("search").oninput = find("faulty").onchange = window.onresize = draw;
    document.onkeydown = event => { if (event.key === "Escape") choose(null); };
    choose([...modules.values()].find(m => "#" + encodeURIComponent(m.name) === location.hash) ?? null);
    """
}
