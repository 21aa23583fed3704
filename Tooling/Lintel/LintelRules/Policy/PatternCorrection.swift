import LintelSupport

/// Finds what a name or a pattern that matches nothing was probably meant to be.
struct PatternCorrection {
  /// With a star for each placeholder.
  private let pattern: String
  private let names: [String]

  init(of pattern: String, among names: some Sequence<String>) {
    self.pattern = pattern.withStarsForPlaceholders
    self.names = names.sorted()
  }

  /// The same pattern without a typo, if that matches one of the names.
  var withoutTypo: String? {
    guard pattern.contains("*") else { return names.first(where: pattern.isTypo) }
    return patterns(withStarFirst: pattern.hasPrefix("*")).first {
      word.isTypo(of: Self.word(of: $0))
    }
  }

  /// A looser guess, for a line that is known to be wrong. It includes `*Feature` for `Feature*`.
  var likeliest: String? {
    if let withoutTypo { return withoutTypo }
    guard pattern.contains("*") else {
      return pattern.nearest(among: names).flatMap { $0.isClose ? $0.name : nil }
    }
    return patterns(withStarFirst: !pattern.hasPrefix("*")).first {
      Self.word(of: $0) == word
    }
  }

  private var word: String { Self.word(of: pattern) }

  private static func word(of pattern: String) -> String { pattern.filter { $0 != "*" } }

  /// The patterns of the names' last words or first words, such as `*Feature` or `Cards*` for `CardsFeature`.
  private func patterns(withStarFirst: Bool) -> [String] {
    names.flatMap { name -> [String] in
      let words = name.words
      let counts = words.indices.map { $0 + 1 }
      if withStarFirst { return counts.map { "*" + words.suffix($0).joined() } }
      return counts.map { words.prefix($0).joined() + "*" }
    }.unique().filter { $0 != pattern }
  }
}

extension String {
  /// The pattern with a star in place of each `{name}`.
  var withStarsForPlaceholders: String { Placeholders.fill(self) { _ in "*" } }
}
