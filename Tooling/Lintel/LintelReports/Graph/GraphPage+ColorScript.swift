extension GraphView {
  /// Colours the modules by rebuild share or by owner. A colour always comes with words or a figure.
  static let colorScript: String = """
    const owners = [...new Set(data.modules.map(m => m.owner).filter(Boolean))].sort();
    // The golden angle keeps neighbours in the list far apart on the colour wheel.
    const ownerColor = owner => owner ? `hsl(${owners.indexOf(owner) * 137.5 + 210} 75% 50% / .35)` : "var(--card)";
    const shareColor = share => `hsl(30 100% 50% / ${Math.sqrt(share) * 0.6})`;

    function tint(element, color) {
      element.style.setProperty("--tint", color);
      element.classList.add("tinted");
      return element;
    }

    function paint(m) {
      const mode = find("color").value;
      m.chip.title = `${m.owner ?? "No owner"} · a change rebuilds ${percent(m.share)}`;
      m.chip.querySelector("b")?.toggleAttribute("hidden", mode === "share");
      m.chip.lastChild.textContent = mode === "share" ? percent(m.share) : "";
      if (mode && !m.chip.classList.contains("faded")) tint(m.chip, mode === "share" ? shareColor(m.share) : ownerColor(m.owner));
    }

    function ownerKey(owner) {
      const button = tint(make("button", "", owner), ownerColor(owner));
      button.onclick = () => {
        find("search").value = find("search").value === owner ? "" : owner;
        draw();
      };
      return button;
    }

    function legend() {
      if (find("color").value === "owner") {
        return [...owners.map(ownerKey), data.modules.some(m => !m.owner) ? make("small", "", "A module with no colour has no owner.") : ""];
      }
      if (find("color").value !== "share") return [];
      return [...[0.01, 0.1, 0.25, 0.5, 1].map(share => tint(make("span", "", percent(share)), shareColor(share))),
        make("small", "", "The share of all lines that a change to the module rebuilds, tests aside. It is not a timing.")];
    }
    """
}
