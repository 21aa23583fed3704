extension GraphView {
  /// Keeps the selection in the URL, as `#Module` or `#Module/Dependency`, and the colouring as `&color=owner`.
  static let startScript: String = """
    function updateURL() {
      const ends = [selected, selectedTarget].filter(Boolean);
      const path = ends.map(module => encodeURIComponent(module.name)).join("/");
      const color = byId("color").value;
      history.replaceState(null, "", "#" + path + (color ? "&color=" + color : ""));
    }

    function select(module, target = null) {
      selected = module;
      selectedTarget = target;
      byId("panel").replaceChildren(...currentPanel());
      byId("panel").scrollTop = 0;
      updateURL();
      draw();
      module?.chip.scrollIntoView({block: "nearest"});
    }

    function moduleNamed(text) {
      const matches = ({name}) => text === name || text === encodeURIComponent(name);
      return [...modules.values()].find(matches) ?? null;
    }

    function followURL() {
      const [path, color = ""] = location.hash.slice(1).split("&color=");
      // A module's name may itself contain a slash.
      const names = moduleNamed(path) ? [path] : path.split("/");
      const [module, target] = names.map(moduleNamed);
      const isEdge = module && target && edges.has(edgeKey(module.name, target.name));
      byId("color").value = ["share", "owner"].includes(color) ? color : "";
      select(module, isEdge ? target : null);
      if (path && !module) {
        const message = "No module here has the name that the URL gives.";
        byId("panel").prepend(make("article", "faulty", message));
      }
    }

    function totals() {
      const errors = data.findings.filter(finding => finding.isError);
      const waived = errors.filter(finding => finding.waiver).length;
      return [
        count(modules.size, "module"),
        count(edges.size, "edge"),
        count(errors.length, "violation") + (waived ? ` (${waived} waived)` : ""),
      ].join(" · ");
    }

    byId("totals").textContent = totals();
    byId("search").oninput = draw;
    byId("faulty").onchange = draw;
    byId("color").onchange = () => select(selected, selectedTarget);
    document.onkeydown = event => { if (event.key === "Escape") select(null); };
    window.onresize = draw;
    window.onhashchange = followURL;
    followURL();
    """
}
