import LintelManifest
import LintelSupport

/// The values of a template's placeholders.
struct TemplateNames {
  /// The singular ending for each plural one. The first that matches decides, and nil means that there is no singular form.
  private static let endings: KeyValuePairs<String, String?> = [
    // Words that only look like plurals.
    "news": nil, "series": nil, "savings": nil, "earnings": nil, "ics": nil,
    "ss": nil, "us": nil, "is": nil, "alias": nil,
    // Irregular plurals.
    "aliases": "alias", "analyses": "analysis", "bonuses": "bonus",
    "statuses": "status", "cookies": "cookie", "movies": "movie",
    "caches": "cache", "tranches": "tranche", "quizzes": "quiz",
    "children": "child", "people": "person", "indices": "index", "shelves": "shelf",
    // Regular plurals.
    "ies": "y", "sses": "ss", "shes": "sh", "ches": "ch", "xes": "x", "s": "",
  ]

  /// Names that no type can have, and those that generated code takes from Swift's own libraries.
  private static let reserved: Set<String> = [
    "Any", "Array", "Bool", "Data", "Date", "Decimal", "Decoder", "Dictionary",
    "Double", "Encoder", "Error", "Int", "Locale", "Optional", "Protocol",
    "Result", "Self", "Set", "String", "Task", "Type",
  ]

  private let module: String
  private let name: String
  private let words: [String]

  init(_ module: String, of kind: Kind) {
    self.module = module
    name = kind.scaffold.shortName(of: module)
    words = Self.words(of: name)
  }

  /// The placeholders that follow from the module's name.
  var moduleValues: [String: String] {
    [
      "Module": module,
      "Name": name,
      "id": name.lowercased(),
      "Title": words.joined(separator: " "),
      "Label": Self.prose(name).capitalizedFirst,
      "slug": words.joined(separator: "-").lowercased(),
    ]
  }

  /// The placeholders for one of the module's items.
  ///
  /// `Wishes` has a `Wish`. `News`, which has no singular, has a `NewsItem`. `Tasks` has a `TaskItem`, since Swift has
  /// taken `Task`, and people still read "task".
  func itemValues(
    chosen: String?, isTaken: (String) -> Bool
  ) throws -> [String: String] {
    func isFree(_ type: String) -> Bool {
      !Self.reserved.contains(type) && !isTaken(type)
    }
    if let chosen, !isFree(chosen) {
      throw Failure(
        "Swift, the template or the contract already has a type called \(chosen)",
        remedy: "Choose another --item, such as \(chosen)Item.")
    }
    let noun = chosen ?? singular ?? name + "Item"
    return ["Item": isFree(noun) ? noun : noun + "Item", "noun": Self.prose(noun)]
  }

  private var singular: String? {
    guard let last = words.last, last.count > 2 else { return nil }
    if last.last == "s", Self.isAbbreviation(last.dropLast()) {
      return String(name.dropLast())
    }
    guard last.last?.isLowercase == true else { return nil }
    let rule = Self.endings.first { last.lowercased().hasSuffix($0.key) }
    guard let rule, let ending = rule.value else { return nil }
    let stem = String(name.dropLast(rule.key.count))
    return stem + (rule.key.count == last.count ? ending.capitalizedFirst : ending)
  }

  /// The words in lower case, except an abbreviation.
  private static func prose(_ name: String) -> String {
    let words = words(of: name).map { word in
      word.dropFirst().contains(where: \.isUppercase) ? word : word.lowercased()
    }
    return words.joined(separator: " ")
  }

  /// The words of a name, where `ATMs` and `P2P` are one word each.
  private static func words(of name: String) -> [String] {
    name.words.reduce(into: []) { words, word in
      let isPluralEnding = word.count == 2 && word.last == "s"
      let canContinue = isPluralEnding || isAbbreviation(word[...])
      if let last = words.last, isAbbreviation(last[...]), canContinue {
        words[words.count - 1] += word
      } else {
        words.append(word)
      }
    }
  }

  private static func isAbbreviation(_ word: Substring) -> Bool {
    !word.contains(where: \.isLowercase)
  }
}
