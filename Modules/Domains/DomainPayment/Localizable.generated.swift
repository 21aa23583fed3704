// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of DomainPayment. A missing translation falls back to the first language.
struct PaymentStrings: Sendable {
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

  /// The key "ibanProblem.strangeCharacter".
  var ibanProblemStrangeCharacter: String {
    switch catalogLanguage {
    case .de: return "Eine IBAN hat nur Buchstaben und Ziffern. Entfernen Sie den Rest."
    case .ar: return "يتكوّن الآيبان من أحرف وأرقام فقط. احذف ما عداها."
    case .en: return "An IBAN has only letters and digits. Remove the rest."
    }
  }

  /// The key "ibanProblem.unknownCountry".
  var ibanProblemUnknownCountry: String {
    switch catalogLanguage {
    case .de: return "Beginnen Sie die IBAN mit dem Land, etwa DE."
    case .ar: return "ابدأ الآيبان برمز البلد، مثل DE."
    case .en: return "Start the IBAN with its country, such as DE."
    }
  }

  /// The key "ibanProblem.wrongCheckDigits".
  var ibanProblemWrongCheckDigits: String {
    switch catalogLanguage {
    case .de: return "Die IBAN enthält einen Tippfehler. Prüfen Sie jedes Zeichen."
    case .ar: return "في الآيبان خطأ كتابي. راجع كل خانة."
    case .en: return "The IBAN has a typing mistake. Check each character."
    }
  }

  /// The placeholder is: length.
  /// The key "ibanProblem.wrongLength".
  func ibanProblemWrongLength(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Eine IBAN dieses Landes hat \(value1) Zeichen."
    case .ar: return "عدد خانات الآيبان في هذا البلد \u{2068}\(value1)\u{2069}."
    case .en: return "An IBAN of this country has \(value1) characters."
    }
  }

  /// The key "paymentProblem.insufficientFunds".
  var paymentProblemInsufficientFunds: String {
    switch catalogLanguage {
    case .de: return "Das Konto hat nicht genug Guthaben. Geben Sie weniger ein oder wählen Sie ein anderes."
    case .ar: return "الرصيد غير كافٍ. أدخل مبلغًا أقل أو اختر حسابًا آخر."
    case .en: return "The account does not have enough funds. Enter less, or choose another."
    }
  }

  /// The key "paymentProblem.notInTheFuture".
  var paymentProblemNotInTheFuture: String {
    switch catalogLanguage {
    case .de: return "Geben Sie ein Datum ab morgen ein."
    case .ar: return "أدخل تاريخًا من الغد فصاعدًا."
    case .en: return "Enter a date from tomorrow on."
    }
  }

  /// The key "paymentProblem.tooFarAhead".
  var paymentProblemTooFarAhead: String {
    switch catalogLanguage {
    case .de: return "Geben Sie ein Datum innerhalb von zwei Jahren ein."
    case .ar: return "أدخل تاريخًا خلال سنتين."
    case .en: return "Enter a date within two years."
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
