import LintelManifest
import LintelSupport

/// The value of every token that modules.yaml names. Making it fails if a pair of colours has too little contrast.
struct TokenValues {
  /// A colour, and the token that holds it.
  struct Shade {
    let token: DesignToken
    let color: TokenColor

    var summary: String { "\(token.path), #\(color.hex)" }
  }

  private typealias ContrastProblem = (description: String, token: DesignToken)

  let settings: TokenSettings
  /// For each theme, a shade for each colour, both in the order of the settings.
  private(set) var shades: [[Shade]] = []
  /// For each group of sizes, the points of each.
  private(set) var points: [[Int]] = []
  private(set) var notes: [String] = []

  init(_ settings: TokenSettings, in input: GeneratorInput) throws {
    self.settings = settings
    var library = try TokenLibrary(settings, in: input)
    let log = FailureLog()
    var problems: [ContrastProblem] = []
    for theme in settings.themes {
      let read = settings.colors.map { name in
        log.attempt { try Self.shade(named: name, in: theme, from: &library) }
      }
      shades.append(read.compactMap(\.self))
      problems += contrastProblems(in: theme, among: read)
    }
    points = settings.sizes.map { group, names in
      names.compactMap { name in
        log.attempt { try library.source(of: "\(group).\(name)", in: settings.themes[0]).points() }
      }
    }
    log.attempt { try Self.requireNone(of: problems) }
    try log.throwIfAny()
    notes = notesOnUnusedTokens(in: library) + notesOnEqualThemes + notesOnClippedColors
  }

  private static func shade(
    named name: String,
    in theme: String,
    from library: inout TokenLibrary
  ) throws -> Shade {
    let token = try library.source(of: name, in: theme)
    let color = try TokenColor(token) { try library.text(of: $0, in: token, theme: theme) }
    return Shade(token: token, color: color)
  }

  private var notesOnClippedColors: [String] {
    let notes = shades.joined().filter(\.color.isClipped).map { shade in
      "\(shade.token.value.location): note: \(shade.token.path) is outside sRGB, and becomes #\(shade.color.hex)."
    }
    return notes.unique()
  }

  /// Each file after the first is meant to override something, so an unused token in it may be misspelled.
  private func notesOnUnusedTokens(in library: TokenLibrary) -> [String] {
    settings.files.enumerated().dropFirst().compactMap { index, file in
      let unused = library.unusedPaths(inFile: index)
      guard !unused.isEmpty else { return nil }
      return "\(file.location): note: of \(file.path), nothing uses \(unused.abridged())."
    }
  }

  /// Equal themes usually mean that a file's themes were not recognized.
  private var notesOnEqualThemes: [String] {
    let colors = shades.map { $0.map(\.color.hex) }
    return colors.indices.compactMap { index in
      guard let first = colors[..<index].firstIndex(of: colors[index]) else { return nil }
      let names = [settings.themes[first], settings.themes[index]].listed()
      return "\(settings.files[0].location): note: the themes \(names) have the same colours."
    }
  }

  /// - Parameter shades: One for each colour of the settings, or nil for one that cannot be read.
  private func contrastProblems(in theme: String, among shades: [Shade?]) -> [ContrastProblem] {
    var problems: [ContrastProblem] = []
    let named = zip(settings.colors, shades).compactMap { name, shade in shade.map { (name, $0) } }
    for (name, shade) in named {
      for (backgroundName, background) in named {
        let ratio = shade.color.contrast(with: background.color)
        guard let needed = neededRatio(of: name, against: backgroundName) else { continue }
        guard ratio < needed else { continue }
        let pair = "\(name) (\(shade.summary)) on \(backgroundName) (\(background.summary))"
        // A ratio just under the limit must not be rounded up to it.
        let shown = (ratio * 100).rounded(.down) / 100
        let description = "in the theme \(theme), \(pair) is \(shown) to 1 and needs \(needed)"
        // The colour from the later file is the one that was most likely changed.
        let isBackgroundLater = background.token.fileIndex > shade.token.fileIndex
        problems.append((description, isBackgroundLater ? background.token : shade.token))
      }
    }
    return problems
  }

  private static func requireNone(of problems: [ContrastProblem]) throws {
    guard let first = problems.first else { return }
    throw Failure(
      "too little contrast: " + problems.map(\.description).joined(separator: "; "),
      remedy: "Make one colour of each pair darker, or the other lighter.",
      at: first.token.value.location)
  }

  private func neededRatio(
    of color: String, against background: String
  ) -> Double? {
    let rules = settings.contrast.filter { rule in
      rule.colors.contains(color) && rule.backgrounds.contains(background)
    }
    return rules.map(\.ratio).max()
  }
}
