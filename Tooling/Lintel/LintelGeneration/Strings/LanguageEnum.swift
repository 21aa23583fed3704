import LintelManifest
import LintelSupport

/// The generated enum of languages, which finds the one for a locale and knows its plural rule.
struct LanguageEnum {
  /// Locale identifiers that differ from the tag of their language, each with the tag whose texts it shows.
  private static let aliases: KeyValuePairs<String, String> = [
    "zh": "zh-hans", "zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-mo": "zh-hant",
    "no": "nb", "nb": "no",
  ]

  private let languages: [LanguageTag]
  private let hasPlurals: Bool
  private let hasDecimals: Bool

  init(_ languages: [LanguageTag], hasPlurals: Bool, hasDecimals: Bool) {
    self.languages = languages
    self.hasPlurals = hasPlurals
    self.hasDecimals = hasDecimals
  }

  var text: String {
    let cases = languages.map { language in
      let rawValue = language.description.contains("-") ? " = \"\(language)\"" : ""
      return "case \(language.caseName)" + rawValue
    }
    var members = [cases, initializer.lines]
    if hasPlurals {
      let preamble = ["let n = count.magnitude"]
      members.append(pluralFunction("of count: Int", preamble, \.whole))
    }
    if hasPlurals, hasDecimals {
      members.append(Self.decimalPluralFunction.lines)
      let parameters = "whole n: UInt, fraction f: UInt, digits v: Int"
      members.append(pluralFunction(parameters, [], \.fraction))
    }
    let body = Array(members.joined(separator: [""])).indented
    return "private enum CatalogLanguage: String, CaseIterable {\n\(body.text)}"
  }

  /// The language for each start of a locale's identifier. `pt-BR` also serves `pt`, unless that is listed itself.
  private var matches: [(tag: String, language: LanguageTag)] {
    let aliased = Self.aliases.compactMap { alias, tag in
      languages.first { $0.normalized == tag }.map { (alias, $0) }
    }
    let exact = languages.map { ($0.normalized, $0) }
    let withoutRegion = languages.map { ($0.code, $0) }
    var seen: Set<String> = []
    return (exact + aliased + withoutRegion).filter { seen.insert($0.0).inserted }
  }

  private var initializer: String {
    let pairs = matches.map { "\"\($0.tag)\": .\($0.language.caseName)" }
    let table = SwiftSource.array(pairs, indent: "", fitting: 60)
    return """
      private static let byTag: [String: CatalogLanguage] = \(table)

      init(_ locale: Foundation.Locale) {
        var subtags = locale.identifier.lowercased().split { !$0.isLetter && !$0.isNumber }
        while subtags.count > 1, Self.byTag[subtags.joined(separator: "-")] == nil {
          subtags.removeLast()
        }
        self = Self.byTag[subtags.joined(separator: "-")] ?? .\(languages[0].caseName)
      }
      """
  }

  private func pluralFunction(
    _ parameters: String,
    _ preamble: [String],
    _ conditions: (PluralRule) -> PluralRule.Conditions
  ) -> [String] {
    let cases = languages.flatMap { language in
      conditions(PluralRule(for: language)).map { form, condition in
        "case .\(language.caseName) where \(condition): return .\(form.rawValue)"
      }
    }
    let choice = ["switch self {"] + cases + ["default: return .other", "}"]
    let body = cases.isEmpty ? ["return .other"] : preamble + choice
    let head = "func pluralForm(\(parameters)) -> CatalogPluralForm {"
    return [head] + body.indented + ["}"]
  }

  /// Six fraction digits count, which is what `%f` shows.
  private static let decimalPluralFunction: String = """
    func pluralForm(of count: Double) -> CatalogPluralForm {
      guard let millionths = Int(exactly: (count * 1_000_000).rounded())?.magnitude else { return .other }
      var fraction = millionths % 1_000_000
      guard fraction != 0 else { return pluralForm(of: Int(millionths / 1_000_000)) }
      var digits = 6
      while fraction % 10 == 0 {
        fraction /= 10
        digits -= 1
      }
      return pluralForm(whole: millionths / 1_000_000, fraction: fraction, digits: digits)
    }
    """
}
