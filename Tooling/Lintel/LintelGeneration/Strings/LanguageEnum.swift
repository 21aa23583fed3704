import LintelManifest
import LintelSupport

/// The generated enum of languages, which finds the one for a locale and knows its plural rule.
struct LanguageEnum {
  private let languages: LanguageList
  private let hasPlurals: Bool
  private let hasDecimals: Bool

  init(_ languages: LanguageList, hasPlurals: Bool, hasDecimals: Bool) {
    self.languages = languages
    self.hasPlurals = hasPlurals
    self.hasDecimals = hasDecimals
  }

  var text: String {
    let cases = languages.all.map { language in
      let rawValue = language.tag.description.contains("-") ? " = \"\(language.tag)\"" : ""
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

  private var initializer: String {
    let pairs = languages.matches.map { "\"\($0.tag)\": .\($0.language.caseName)" }
    let table = SwiftSource.array(pairs, indent: "", fitting: 60)
    return """
      private static let byTag: [String: CatalogLanguage] = \(table)

      init(_ locale: Foundation.Locale) {
        let subtags = locale.identifier.lowercased().split { !$0.isLetter && !$0.isNumber }
        let withoutScript = subtags.filter { $0.count != 4 }
        self = Self.match(subtags, atLeast: 2) ?? Self.match(withoutScript, atLeast: 1) ?? .\(languages.all[0].caseName)
      }

      private static func match(_ subtags: [Substring], atLeast length: Int) -> CatalogLanguage? {
        guard subtags.count >= length else { return nil }
        return byTag[subtags.joined(separator: "-")] ?? match(subtags.dropLast(), atLeast: length)
      }
      """
  }

  private func pluralFunction(
    _ parameters: String,
    _ preamble: [String],
    _ conditions: (PluralRule) -> PluralRule.Conditions
  ) -> [String] {
    let cases = languages.all.flatMap { language in
      conditions(PluralRule(for: language.tag)).map { form, condition in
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
