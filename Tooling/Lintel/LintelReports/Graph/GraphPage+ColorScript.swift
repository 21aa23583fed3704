extension GraphView {
  /// Colours the modules by rebuild share or by owner. A colour always comes with words or a figure.
  static let colorScript: String = """
    const owners = [...new Set(data.modules.map(m => m.owner).filter(Boolean))];
    owners.sort();
    const shareColor = share => `hsl(30 100% 50% / ${Math.sqrt(share) * 0.6})`;

    function ownerColor(owner) {
      if (!owner) return "var(--card)";
      // The golden angle keeps neighbours in the list far apart on the colour wheel.
      const hue = owners.indexOf(owner) * 137.5 + 210;
      return `hsl(${hue} 75% 50% / .35)`;
    }

    function tint(element, color) {
      element.style.setProperty("--tint", color);
      element.classList.add("tinted");
      return element;
    }

    function colorChip({chip, owner, share}) {
      const mode = byId("color").value;
      const showsShare = mode === "share";
      chip.title = `${owner ?? "No owner"} · a change rebuilds ${percent(share)}`;
      chip.querySelector("b")?.toggleAttribute("hidden", showsShare);
      chip.lastChild.textContent = showsShare ? percent(share) : "";
      if (!mode || chip.classList.contains("faded")) return;
      tint(chip, showsShare ? shareColor(share) : ownerColor(owner));
    }

    // A button that turns the search for an owner on and off.
    function ownerButton(owner) {
      const button = tint(make("button", "", owner), ownerColor(owner));
      button.onclick = () => {
        const search = byId("search");
        search.value = search.value === owner ? "" : owner;
        draw();
      };
      return button;
    }

    function ownerLegend() {
      const buttons = owners.map(ownerButton);
      if (data.modules.every(m => m.owner)) return buttons;
      return [...buttons, small("A module with no colour has no owner.")];
    }

    function shareLegend() {
      const swatch = share => tint(make("span", "", percent(share)), shareColor(share));
      const note = "The share of all lines that a change to the module rebuilds, tests aside. It is not a timing.";
      return [...[0.01, 0.1, 0.25, 0.5, 1].map(swatch), small(note)];
    }

    function legend() {
      const mode = byId("color").value;
      if (mode === "owner") return ownerLegend();
      return mode === "share" ? shareLegend() : [];
    }
    """
}
