import LintelManifest
import LintelSupport

/// The value of every token that modules.yaml names. It can be made only if the colours have their contrast.
struct TokenValues {
  /// A colour, and the token that holds it.
  struct Shade {
    let token: DesignToken
    let color: TokenColor

    var summary: String { "\(token.path), #\(color.hex)" }
  }

  let settings: TokenSettings
  /// For each theme, a shade for each colour, both in the order of the settings.
  private(set) var shades: [[Shade]] = []
  /// For each group of sizes, the points of each.
  private(set) var points: [[Int]] = []
  private(set) var notes: [String] = []

  init(_ settings: TokenSettings, in input: GeneratorInput) throws {
    self.settings = settings
    var library = try TokenLibrary(settings, in: input)
    shades = try settings.themes.map { theme in
      try settings.colors.map { name in
        let token = try library.source(of: name, in: theme)
        return Shade(token: token, color: try TokenColor(token))
      }
    }
    points = try settings.sizes.map { group, names in
      try names.map { try library.source(of: "\(group).\($0)", in: settings.themes[0]).points() }
    }
    notes = notesOnUnusedTokens(in: library) + notesOnEqualThemes
    try requireContrast()
  }

  /// A file after the first is there to change something, so a token of it that does nothing may be misspelled.
  private func notesOnUnusedTokens(in library: TokenLibrary) -> [String] {
    settings.files.enumerated().dropFirst().compactMap { index, file in
      let unused = library.unusedPaths(inFile: index)
      return unused.isEmpty ? nil : "\(file.location): note: of \(file.path), nothing uses \(unused.abridged())."
    }
  }

  /// Equal themes usually mean that a file's themes were not recognized.
  private var notesOnEqualThemes: [String] {
    let colors = shades.map { $0.map(\.color.hex) }
    return colors.indices.compactMap { index in
      guard let first = colors.firstIndex(of: colors[index]), first < index else { return nil }
      let names = [settings.themes[first], settings.themes[index]].listed()
      return "\(settings.files[0].location): note: the themes \(names) have the same colours."
    }
  }

  private func requireContrast() throws {
    var faults: [(description: String, token: DesignToken)] = []
    for (theme, themeShades) in zip(settings.themes, shades) {
      let named = Array(zip(settings.colors, themeShades))
      for (name, shade) in named {
        for (backgroundName, background) in named {
          let ratio = shade.color.contrast(with: background.color)
          guard let needed = neededRatio(of: name, against: backgroundName), ratio < needed else { continue }
          let pair = "\(name) (\(shade.summary)) on \(backgroundName) (\(background.summary))"
          // A ratio just under the limit must not be rounded up to it.
          let shown = (ratio * 100).rounded(.down) / 100
          let changed = background.token.fileIndex > shade.token.fileIndex ? background : shade
          faults.append(("in the theme \(theme), \(pair) is \(shown) to 1 and needs \(needed)", changed.token))
        }
      }
    }
    guard let first = faults.first else { return }
    throw Failure(
      "too little contrast: " + faults.map(\.description).joined(separator: "; "),
      remedy: "Make one colour of each pair darker, or the other lighter.", at: first.token.value.location)
  }

  private func neededRatio(of color: String, against background: String) -> Double? {
    let rules = settings.contrast.filter { $0.colors.contains(color) && $0.backgrounds.contains(background) }
    return rules.map(\.ratio).max()
  }
}
