import LintelManifest
import LintelSupport

/// The languages of modules.yaml, with all that is asked about them for each entry of a catalog.
struct LanguageList: Sendable {
  struct Language: Sendable {
    let tag: LanguageTag
    let locale: LocaleName
    /// Its case in the generated enum, such as `de` or `pt_BR`.
    let caseName: String
    let requiredForms: [PluralForm]
    /// The indices of itself and of the listed languages that it inherits from, nearest first.
    let lineage: [Int]
  }

  /// The first is the source language.
  let all: [Language]
  /// The language for each start of a locale's identifier. It has only the tags that a shorter one would get wrong.
  private(set) var matches: [(tag: String, language: Language)] = []
  private let indexBySpelling: [String: Int]

  init(_ tags: [LanguageTag]) {
    let locales = tags.map { LocaleName($0.normalized) }
    all = tags.enumerated().map { index, tag in
      let inherited = locales[index].lineage.flatMap { ancestor in
        locales.indices.filter { locales[$0] == ancestor }
      }
      return Language(
        tag: tag,
        locale: locales[index],
        caseName: AccessorNames.escaped(tag.description.replacing("-", with: "_")),
        requiredForms: PluralRule(for: tag).requiredForms,
        lineage: ([index] + inherited).unique())
    }
    indexBySpelling = Dictionary(uniqueKeysWithValues: zip(tags.map(\.description), tags.indices))
    matches = Self.matchTable(for: tags, locales: locales).map { ($0, all[$1]) }
  }

  /// The index of the language that a catalog spells like this, if it is listed.
  func index(of spelling: String) -> Int? {
    indexBySpelling[spelling] ?? all.firstIndex { $0.tag.matches(spelling) }
  }

  private static func matchTable(for tags: [LanguageTag], locales: [LocaleName]) -> [(String, Int)] {
    var table = Array(zip(tags.map(\.normalized), tags.indices))
    var indexByTag = Dictionary(uniqueKeysWithValues: table)
    for tag in LocaleName.tags(around: locales) where indexByTag[tag] == nil {
      let best = LocaleName(tag).bestMatch(among: locales)
      let index = best.flatMap(locales.firstIndex) ?? 0
      let found = lookupOrder(of: tag).lazy.compactMap { indexByTag[$0] }.first
      guard index != found ?? 0 else { continue }
      indexByTag[tag] = index
      table.append((tag, index))
    }
    return table
  }

  /// The tags that generated code tries for a locale: `zh-hant-mo`, `zh-hant`, `zh-mo` and `zh`.
  private static func lookupOrder(of tag: String) -> [String] {
    let subtags = tag.split(separator: "-")
    let withoutScript = subtags.filter { $0.count != 4 }
    let starts = [subtags[...], subtags.prefix(2), withoutScript[...], subtags.prefix(1)]
    return starts.map { $0.joined(separator: "-") }
  }
}
