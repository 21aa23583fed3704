// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of FeatureInvestments. A missing translation falls back to the first language.
struct InvestmentsStrings: Sendable {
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

  var browse: String {
    switch catalogLanguage {
    case .de: return "Fonds ansehen"
    case .ar: return "عرض الصناديق"
    case .en: return "See the funds"
    }
  }

  var buy: String {
    switch catalogLanguage {
    case .de: return "Kaufen"
    case .ar: return "شراء"
    case .en: return "Buy"
    }
  }

  var cost: String {
    switch catalogLanguage {
    case .de: return "Einstand"
    case .ar: return "التكلفة"
    case .en: return "Cost"
    }
  }

  /// The placeholders are: days, from, to.
  func course(days value1: Int, from value2: String, to value3: String) -> String {
    switch catalogLanguage {
    case .de: return "Von \(value2) auf \(value3) in \(catalogNumber(value1)) Tagen"
    case .ar: return "من \u{2068}\(value2)\u{2069} إلى \u{2068}\(value3)\u{2069} خلال \(catalogNumber(value1)) يومًا"
    case .en: return "From \(value2) to \(value3) over \(catalogNumber(value1)) days"
    }
  }

  var gain: String {
    switch catalogLanguage {
    case .de: return "Gewinn"
    case .ar: return "الربح"
    case .en: return "Gain"
    }
  }

  var holdings: String {
    switch catalogLanguage {
    case .de: return "Ihr Bestand"
    case .ar: return "حيازاتك"
    case .en: return "Your holdings"
    }
  }

  var market: String {
    switch catalogLanguage {
    case .de: return "Weitere Fonds"
    case .ar: return "متاح أيضًا"
    case .en: return "Also on offer"
    }
  }

  var noMarket: String {
    switch catalogLanguage {
    case .de: return "Die Bank bietet keine Fonds an."
    case .ar: return "لا يعرض البنك صناديق."
    case .en: return "The bank offers no funds."
    }
  }

  var noOrders: String {
    switch catalogLanguage {
    case .de: return "Sie haben keine Aufträge erteilt."
    case .ar: return "لم تضع أي أمر."
    case .en: return "You have placed no orders."
    }
  }

  var order: String {
    switch catalogLanguage {
    case .de: return "Auftrag"
    case .ar: return "أمر"
    case .en: return "Order"
    }
  }

  var orders: String {
    switch catalogLanguage {
    case .de: return "Aufträge"
    case .ar: return "الأوامر"
    case .en: return "Orders"
    }
  }

  var placed: String {
    switch catalogLanguage {
    case .de: return "Auftrag ausgeführt."
    case .ar: return "نُفّذ الأمر."
    case .en: return "Order executed."
    }
  }

  var portfolio: String {
    switch catalogLanguage {
    case .de: return "Depotwert"
    case .ar: return "المحفظة"
    case .en: return "Portfolio"
    }
  }

  var price: String {
    switch catalogLanguage {
    case .de: return "Kurs"
    case .ar: return "السعر"
    case .en: return "Price"
    }
  }

  var sell: String {
    switch catalogLanguage {
    case .de: return "Verkaufen"
    case .ar: return "بيع"
    case .en: return "Sell"
    }
  }

  /// The key "status.executed".
  var statusExecuted: String {
    switch catalogLanguage {
    case .de: return "Ausgeführt"
    case .ar: return "منفّذ"
    case .en: return "Executed"
    }
  }

  /// The key "status.settled".
  var statusSettled: String {
    switch catalogLanguage {
    case .de: return "Abgerechnet"
    case .ar: return "تمت تسويته"
    case .en: return "Settled"
    }
  }

  var title: String {
    switch catalogLanguage {
    case .de: return "Depot"
    case .ar: return "الاستثمارات"
    case .en: return "Investments"
    }
  }

  /// The placeholder is: held.
  /// The key "tradeProblem.moreThanHeld".
  func tradeProblemMoreThanHeld(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Sie besitzen \(value1). Geben Sie nicht mehr ein."
    case .ar: return "تملك \u{2068}\(value1)\u{2069}. لا تُدخل أكثر من ذلك."
    case .en: return "You hold \(value1). Enter no more than that."
    }
  }

  var units: String {
    switch catalogLanguage {
    case .de: return "Anteile"
    case .ar: return "الوحدات"
    case .en: return "Units"
    }
  }

  var unitsHeld: String {
    switch catalogLanguage {
    case .de: return "Anteile im Bestand"
    case .ar: return "الوحدات المملوكة"
    case .en: return "Units held"
    }
  }

  var unitsHint: String {
    switch catalogLanguage {
    case .de: return "Bruchteile bis sechs Stellen sind möglich"
    case .ar: return "تُقبل الكسور حتى ست منازل"
    case .en: return "Fractions work, to six places"
    }
  }

  func unvalued(_ value1: Int) -> String {
    switch catalogLanguage {
    case .de: return "Im Depotwert fehlen Positionen, die sich nicht bewerten lassen: \(catalogNumber(value1))."
    case .ar: return "عدد المقتنيات المستبعدة من إجمالي المحفظة لتعذّر تقييمها: \(catalogNumber(value1))."
    case .en: return "The portfolio’s total leaves out holdings that cannot be valued: \(catalogNumber(value1))."
    }
  }

  var value: String {
    switch catalogLanguage {
    case .de: return "Wert"
    case .ar: return "القيمة"
    case .en: return "Value"
    }
  }

  private func catalogNumber(_ value: Int) -> String {
    value.formatted(.number.locale(catalogLocale))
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
