import LintelManifest
import LintelSupport

/// The values of a template's placeholders.
struct TemplateNames {
  /// The first ending that a word has decides. Nil means that it has no singular, or is one.
  private static let endings: KeyValuePairs<String, String?> = [
    "news": nil, "series": nil, "savings": nil, "earnings": nil, "ics": nil, "ss": nil, "us": nil, "is": nil,
    "alias": nil, "aliases": "alias", "analyses": "analysis", "bonuses": "bonus", "statuses": "status",
    "cookies": "cookie", "movies": "movie", "caches": "cache", "tranches": "tranche", "quizzes": "quiz",
    "children": "child", "people": "person", "indices": "index", "shelves": "shelf", "ies": "y", "sses": "ss",
    "shes": "sh", "ches": "ch", "xes": "x", "s": "",
  ]

  /// Names that no type can have, and those that generated code takes from Swift's own libraries.
  private static let reserved: Set<String> = [
    "Any", "Array", "Bool", "Data", "Date", "Decimal", "Decoder", "Dictionary", "Double", "Encoder", "Error", "Int",
    "Locale", "Optional", "Protocol", "Result", "Self", "Set", "String", "Task", "Type",
  ]

  private let module: String
  private let name: String

  init(_ module: String, of kind: Kind) {
    self.module = module
    name = kind.scaffold.shortName(of: module)
  }

  var ofModule: [String: String] {
    [
      "Module": module, "Name": name, "id": name.lowercased(), "Title": name.words.joined(separator: " "),
      "Label": Self.prose(name).capitalizedFirst, "slug": name.words.joined(separator: "-").lowercased(),
    ]
  }

  static func of(item: String) -> [String: String] { ["Item": item, "noun": prose(item)] }

  /// `Wish` for `Wishes`. It is `NewsItem` for `News`, as for any name whose singular is missing or taken.
  func item(isTaken: (String) -> Bool) -> String {
    guard let singular, !Self.reserved.contains(singular), !isTaken(singular) else { return name + "Item" }
    return singular
  }

  private var singular: String? {
    guard let last = name.words.last, last.last?.isLowercase == true, last.count > 2,
      let rule = Self.endings.first(where: { last.lowercased().hasSuffix($0.key) }), let ending = rule.value
    else { return nil }
    let stem = String(name.dropLast(rule.key.count))
    return stem + (rule.key.count == last.count ? ending.capitalizedFirst : ending)
  }

  /// The words in lower case, except an abbreviation.
  private static func prose(_ name: String) -> String {
    name.words.map { $0.dropFirst().contains(where: \.isUppercase) ? $0 : $0.lowercased() }.joined(separator: " ")
  }
}
