/// A locale in one spelling, with the script that it is most likely written in: `zh-TW` and `zh-Hant-TW` are equal.
struct LocaleName: Hashable, Sendable {
  private(set) var language: String
  /// Nil if none is given, for a language that has only one.
  private(set) var script: String?
  private(set) var region: String?
  private var variants: [String]

  /// - Parameter tag: In lower case, with `-` between its parts.
  init(_ tag: String) {
    let written = tag.split(separator: "-").map(String.init)
    let code = (Self.aliases[written[0]] ?? written[0]).split(separator: "-").map(String.init)
    var rest = written.dropFirst()
    let hasScript = rest.first?.count == 4 && rest.first?.first?.isLetter == true
    let writtenScript = hasScript ? rest.popFirst() : nil
    language = code[0]
    region = rest.first.map { $0.count <= 3 } == true ? rest.popFirst() : nil
    variants = Array(rest)
    script = writtenScript ?? code.dropFirst().first ?? Self.likelyScript(of: language, in: region)
  }

  /// Itself and each locale that it inherits from, nearest first: `en-AT`, `en-150`, `en-001` and `en`.
  var lineage: [LocaleName] { Array(sequence(first: self, next: \.parent)) }

  /// The one of these languages that a customer with this locale should see.
  func bestMatch(among listed: [LocaleName]) -> LocaleName? {
    let lineage = lineage
    // Any locale of the same group of regions is nearer than the bare language, as `es-MX` is to `es-AR`.
    let regional = lineage.filter { $0.region != nil || $0 == self }
    if let inherited = regional.first(where: listed.contains) { return inherited }
    let group = regional.last(where: \.isGroup)
    if let sibling = group?.bestDescendant(among: listed) { return sibling }
    for ancestor in lineage where ancestor.region == nil {
      if let match = ancestor.bestDescendant(among: listed) { return match }
    }
    // Few readers of one script can read another, but Serbian's two are both in daily use.
    guard language == "sr" || Self.scripts[language] == nil else { return nil }
    return listed.first { $0.language == language }
  }

  /// Whether other regions inherit from it, as they do from `es-419` and `pt-PT`.
  private var isGroup: Bool {
    Self.regionGroups.keys.contains { LocaleName($0) == self }
  }

  private var parent: LocaleName? {
    var parent = self
    if parent.variants.popLast() != nil { return parent }
    guard let region else { return Self.foreignParents[self] }
    let group = Self.regionGroups.first { tag, regions in
      tag.hasPrefix(language + "-") && regions.contains(region)
    }
    let ancestor = group.map { LocaleName($0.key) }
    if let ancestor, ancestor.script == script { return ancestor }
    parent.region = nil
    return parent
  }

  /// This locale if it is listed. Otherwise the main one of those that inherit from it, or else the nearest.
  private func bestDescendant(among listed: [LocaleName]) -> LocaleName? {
    if listed.contains(self) { return self }
    let descendants = listed.filter { $0.language == language && $0.lineage.contains(self) }
    let main = descendants.first { Self.mainLocales.contains($0) && $0.parent == self }
    let distance = { (locale: LocaleName) in locale.lineage.count + (locale.isGroup ? 1 : 0) }
    return main ?? descendants.min { distance($0) < distance($1) }
  }

  private static func likelyScript(of language: String, in region: String?) -> String? {
    guard let scripts = scripts[language] else { return nil }
    let regional = scripts.first { script in script.value.contains(region ?? "") }
    return (regional ?? scripts[0]).key
  }
}
