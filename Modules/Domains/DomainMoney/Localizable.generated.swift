// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of DomainMoney. A missing translation falls back to the first language.
struct MoneyStrings: Sendable {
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

  /// The placeholder is: currency code.
  /// The key "amountError.anotherCurrency".
  func amountErrorAnotherCurrency(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Das ist eine andere Währung. Geben Sie den Betrag in \(value1) ein."
    case .ar: return "هذه عملة أخرى. أدخل المبلغ بعملة \u{2068}\(value1)\u{2069}."
    case .en: return "That is another currency. Enter the amount in \(value1)."
    }
  }

  /// The key "amountError.missing".
  var amountErrorMissing: String {
    switch catalogLanguage {
    case .de: return "Geben Sie einen Betrag ein."
    case .ar: return "أدخل مبلغًا."
    case .en: return "Enter an amount."
    }
  }

  /// The key "amountError.notANumber".
  var amountErrorNotANumber: String {
    switch catalogLanguage {
    case .de: return "Das ist keine Zahl. Verwenden Sie nur Ziffern."
    case .ar: return "هذا ليس عددًا. استخدم الأرقام فقط."
    case .en: return "This is not a number. Use digits only."
    }
  }

  /// The key "amountError.notAboveZero".
  var amountErrorNotAboveZero: String {
    switch catalogLanguage {
    case .de: return "Der Betrag muss größer als null sein."
    case .ar: return "يجب أن يكون المبلغ أكبر من صفر."
    case .en: return "The amount must be above zero."
    }
  }

  /// The key "amountError.notWhole".
  var amountErrorNotWhole: String {
    switch catalogLanguage {
    case .de: return "Geben Sie eine ganze Zahl ohne Nachkommastellen ein."
    case .ar: return "أدخل عددًا صحيحًا بلا كسور."
    case .en: return "Enter a whole number, with no decimals."
    }
  }

  /// The key "amountError.tooLarge".
  var amountErrorTooLarge: String {
    switch catalogLanguage {
    case .de: return "Der Betrag ist zu groß. Geben Sie weniger ein."
    case .ar: return "المبلغ كبير جدًا. أدخل مبلغًا أصغر."
    case .en: return "The amount is too large. Enter a smaller one."
    }
  }

  /// The placeholder is: allowed.
  /// The key "amountError.tooManyDecimals".
  func amountErrorTooManyDecimals(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Verwenden Sie höchstens \(value1) Nachkommastellen."
    case .ar: return "الحد الأقصى للمنازل العشرية هو \u{2068}\(value1)\u{2069}."
    case .en: return "Use \(value1) decimals at most."
    }
  }

  /// The placeholder is: point.
  /// The key "amountError.unclearSeparator".
  func amountErrorUnclearSeparator(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Ein Trennzeichen steht falsch. Schreiben Sie es wie 1234\(value1)50."
    case .ar: return "أحد الفواصل في غير موضعه. اكتبه هكذا: \u{2068}1234\(value1)50\u{2069}."
    case .en: return "A separator is out of place. Write it like 1234\(value1)50."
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
