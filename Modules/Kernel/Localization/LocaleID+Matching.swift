import Foundation

extension LocaleID {
  /// The tag to show among those that a server has texts in. Nil if none is in the app's language and script.
  ///
  /// The customer's region counts even if the app has no strings for it, so `es_MX` gets `es-419` before `es`.
  public func bestLanguage(among tags: Set<String>) -> String? {
    let shown = Locale.Language(identifier: appLanguage.id)
    let offered = tags.sorted().map { (tag: $0, language: Locale.Language(identifier: $0)) }
    let readable = offered.filter { $0.language.family == shown.family }
    // The last of a lineage is the bare language, which is a worse match than the app's own choice.
    let regional = foundation.language.lineage.dropLast()
    for wanted in (regional + shown.lineage).map(\.maximalIdentifier) {
      if let match = readable.first(where: { $0.language.maximalIdentifier == wanted }) { return match.tag }
    }
    return readable.first?.tag
  }
}

extension Locale.Language {
  /// No lineage in CLDR is longer.
  private static let longestLineage: Int = 6

  /// Itself and the locales that it inherits from, nearest first.
  fileprivate var lineage: [Locale.Language] {
    // Foundation finds no group of regions for an identifier that spells out its likely script.
    let start = Locale.Language(identifier: minimalIdentifier)
    let ancestors = sequence(first: start, next: \.parent).prefix(Self.longestLineage)
    return ancestors.filter { $0.maximalIdentifier != "root" }
  }

  /// The language and the script at the end of its lineage, such as `zh` and `Hant`, or `no` and `Latn` for `nb`.
  fileprivate var family: [Substring] {
    let identifier = (lineage.last ?? self).maximalIdentifier
    return Array(identifier.split(separator: "-").prefix(2))
  }
}
