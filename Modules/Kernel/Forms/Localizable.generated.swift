// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of Forms. A missing translation falls back to the first language.
struct FormsStrings: Sendable {
  static let languages: [String] = CatalogLanguage.allCases.map(\.rawValue)

  /// The one of `languages` that a locale is shown in.
  static func language(for locale: Foundation.Locale) -> String {
    CatalogLanguage(locale).rawValue
  }

  let catalogLocale: Foundation.Locale
  private let catalogLanguage: CatalogLanguage

  init(locale: Foundation.Locale) {
    catalogLocale = locale
    catalogLanguage = CatalogLanguage(locale)
  }

  /// The key "inputProblem.missing".
  var inputProblemMissing: String {
    switch catalogLanguage {
    case .de: return "Bitte ausfüllen."
    case .ar: return "املأ هذا الحقل."
    case .en: return "Fill this in."
    }
  }

  /// The key "inputProblem.notADay".
  var inputProblemNotADay: String {
    switch catalogLanguage {
    case .de: return "Das ist kein Datum. Schreiben Sie es wie 31.01.2027."
    case .ar: return "هذا ليس تاريخًا. اكتبه هكذا: 2027-01-31."
    case .en: return "This is not a date. Write it like 2027-01-31."
    }
  }

  /// The key "inputProblem.notAnEmail".
  var inputProblemNotAnEmail: String {
    switch catalogLanguage {
    case .de: return "Schreiben Sie die Adresse wie name@example.com."
    case .ar: return "اكتب العنوان هكذا: name@example.com."
    case .en: return "Write the address like name@example.com."
    }
  }

  /// The key "inputProblem.notChosen".
  var inputProblemNotChosen: String {
    switch catalogLanguage {
    case .de: return "Wählen Sie eine der Optionen."
    case .ar: return "اختر أحد الخيارات."
    case .en: return "Choose one of the options."
    }
  }

  /// The placeholder is: count.
  /// The key "inputProblem.notDigits".
  func inputProblemNotDigits(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Geben Sie \(value1) Ziffern ein."
    case .ar: return "أدخل \u{2068}\(value1)\u{2069} أرقام."
    case .en: return "Enter \(value1) digits."
    }
  }

  /// The placeholder is: limit.
  /// The key "inputProblem.tooLong".
  func inputProblemTooLong(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Verwenden Sie höchstens \(value1) Zeichen."
    case .ar: return "الحد الأقصى لعدد الأحرف هو \u{2068}\(value1)\u{2069}."
    case .en: return "Use \(value1) characters at most."
    }
  }

  /// The placeholder is: minimum.
  /// The key "inputProblem.tooShort".
  func inputProblemTooShort(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Verwenden Sie mindestens \(value1) Zeichen."
    case .ar: return "الحد الأدنى لعدد الأحرف هو \u{2068}\(value1)\u{2069}."
    case .en: return "Use \(value1) characters or more."
    }
  }

  private enum CatalogLanguage: String, CaseIterable {
    case en
    case de
    case ar

    private static let byTag: [String: CatalogLanguage] = ["en": .en, "de": .de, "ar": .ar]

    init(_ locale: Foundation.Locale) {
      let subtags = locale.identifier.lowercased().split { !$0.isLetter && !$0.isNumber }
      let withoutScript = subtags.filter { $0.count != 4 }
      self = Self.match(subtags, atLeast: 2) ?? Self.match(withoutScript, atLeast: 1) ?? .en
    }

    private static func match(_ subtags: [Substring], atLeast length: Int) -> CatalogLanguage? {
      guard subtags.count >= length else { return nil }
      return byTag[subtags.joined(separator: "-")] ?? match(subtags.dropLast(), atLeast: length)
    }
  }
}
