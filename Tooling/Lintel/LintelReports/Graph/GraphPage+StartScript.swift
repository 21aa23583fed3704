extension GraphView {
  /// Keeps the choice in the URL, as `#Module` or `#Module/Dependency`, with `&color=share` or `&color=owner` after it.
  static let startScript: String = """
    function choose(m, target = null) {
      chosen = m;
      chosenTarget = target;
      find("panel").replaceChildren(...(target ? edgeDetails(m, target) : m ? details(m) : overview()));
      find("panel").scrollTop = 0;
      const names = [m, target].filter(Boolean).map(end => encodeURIComponent(end.name));
      const color = find("color").value;
      history.replaceState(null, "", "#" + names.join("/") + (color ? "&color=" + color : ""));
      draw();
      m?.chip.scrollIntoView({block: "nearest"});
    }

    function followURL() {
      const [path, color = ""] = location.hash.slice(1).split("&color=");
      const named = text => [...modules.values()].find(m => [m.name, encodeURIComponent(m.name)].includes(text)) ?? null;
      const [m, target] = named(path) ? [named(path)] : path.split("/").map(named);
      find("color").value = ["share", "owner"].includes(color) ? color : "";
      choose(m, m && target && edges.has(edgeKey(m.name, target.name)) ? target : null);
      if (path && !m) find("panel").prepend(make("article", "faulty", "No module here has the name that the URL gives."));
    }

    const faults = data.findings.filter(f => f.isError), waived = faults.filter(f => f.waiver).length;
    find("totals").textContent = [
      count(modules.size, "module"), count(edges.size, "edge"),
      count(faults.length, "violation") + (waived ? ` (${waived} waived)` : ""),
    ].join(" · ");
    find("search").oninput = find("faulty").onchange = window.onresize = draw;
    document.onkeydown = event => { if (event.key === "Escape") choose(null); };
    find("color").onchange = () => choose(chosen, chosenTarget);
    window.onhashchange = followURL;
    followURL();
    """
}
