import LintelManifest
import LintelSupport

/// The plural categories of Unicode's CLDR.
enum PluralForm: String, CaseIterable, Sendable {
  case zero, one, two, few, many, other
}

/// Which form a language gives each number, as Swift conditions for generated code.
///
/// Foundation has no API for these rules, and generated code may use nothing else. So they are listed in
/// `PluralRule+Languages.swift`, and a test compares that list with the toolchain's ICU.
struct PluralRule: Sendable {
  /// The first condition that holds gives the form, and `other` is what remains.
  typealias Conditions = KeyValuePairs<PluralForm, String>

  /// Language tags, with spaces between them.
  let languages: String
  /// For a whole number `n`.
  let whole: Conditions
  /// For a number with the whole part `n`, and `v` fraction digits that read `f`. `f` has no trailing zero.
  let fraction: Conditions

  init(_ languages: String, _ whole: Conditions, fraction: Conditions = [:]) {
    self.languages = languages
    self.whole = whole
    self.fraction = fraction
  }

  /// A language that is not listed, such as Japanese, has only `other`.
  init(for language: LanguageTag) {
    let listed = Self.byLanguage[language.normalized] ?? Self.byLanguage[language.code]
    self = listed ?? PluralRule("", [:])
  }

  /// The forms that a translation needs besides `other`. Like Xcode, it does not ask for the form of whole millions.
  var requiredForms: [PluralForm] {
    whole.filter { $0.value != Self.millions }.map(\.key).unique()
  }

  private static let byLanguage: [String: PluralRule] = Dictionary(
    uniqueKeysWithValues: all.flatMap { rule in
      rule.languages.split(whereSeparator: \.isWhitespace).map { (String($0), rule) }
    })
}
