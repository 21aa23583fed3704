// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of FeatureRewards. A missing translation falls back to the first language.
struct RewardsStrings: Sendable {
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

  var activate: String {
    switch catalogLanguage {
    case .de: return "Aktivieren"
    case .ar: return "تفعيل"
    case .en: return "Activate"
    }
  }

  var active: String {
    switch catalogLanguage {
    case .de: return "Aktiv"
    case .ar: return "مفعّل"
    case .en: return "Active"
    }
  }

  var belowZero: String {
    switch catalogLanguage {
    case .de: return "Eine Erstattung hat Punkte zurückgenommen, die Sie schon eingelöst hatten. Ihre nächsten Punkte gleichen das aus."
    case .ar: return "سُحبت بسبب استرداد مبلغ نقاطٌ سبق أن استبدلتها. تعوّضها النقاط التي تكسبها لاحقًا."
    case .en: return "A refund took back points that you had already redeemed. The next points that you earn make up for them."
    }
  }

  var earningAdvice: String {
    switch catalogLanguage {
    case .de: return "Ihre Karte sammelt einen Punkt je Dollar."
    case .ar: return "تكسب بطاقتك نقطة عن كل دولار."
    case .en: return "Your card earns a point for each dollar."
    }
  }

  /// The placeholder is: points.
  func held(_ value1: Int) -> String {
    switch catalogLanguage {
    case .de: return "Sie haben \(catalogNumber(value1)). Jeder ist einen Cent wert."
    case .ar: return "لديك \(catalogNumber(value1)). قيمة كل نقطة سنت."
    case .en: return "You have \(catalogNumber(value1)). Each is worth a cent."
    }
  }

  var history: String {
    switch catalogLanguage {
    case .de: return "Punkteverlauf"
    case .ar: return "سجل النقاط"
    case .en: return "Points history"
    }
  }

  var offer: String {
    switch catalogLanguage {
    case .de: return "Angebot"
    case .ar: return "عرض"
    case .en: return "Offer"
    }
  }

  var offers: String {
    switch catalogLanguage {
    case .de: return "Angebote"
    case .ar: return "العروض"
    case .en: return "Offers"
    }
  }

  var paidOut: String {
    switch catalogLanguage {
    case .de: return "Punkte eingelöst."
    case .ar: return "استُبدلت النقاط."
    case .en: return "Points redeemed."
    }
  }

  var points: String {
    switch catalogLanguage {
    case .de: return "Punkte"
    case .ar: return "النقاط"
    case .en: return "Points"
    }
  }

  var redeem: String {
    switch catalogLanguage {
    case .de: return "Punkte einlösen"
    case .ar: return "استبدال النقاط"
    case .en: return "Redeem points"
    }
  }

  var redeemed: String {
    switch catalogLanguage {
    case .de: return "Eingelöst"
    case .ar: return "استبدال"
    case .en: return "Redeemed"
    }
  }

  /// The placeholder is: held.
  /// The key "redemptionProblem.moreThanHeld".
  func redemptionProblemMoreThanHeld(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Sie haben \(value1) Punkte. Geben Sie nicht mehr ein."
    case .ar: return "رصيد نقاطك \u{2068}\(value1)\u{2069}. لا تُدخل أكثر منه."
    case .en: return "You have \(value1) points. Enter no more than that."
    }
  }

  /// The placeholders are: minimum, step.
  /// The key "redemptionProblem.notAllowed".
  func redemptionProblemNotAllowed(_ value1: String, _ value2: String) -> String {
    switch catalogLanguage {
    case .de: return "Lösen Sie mindestens \(value1) Punkte ein, in Schritten von \(value2)."
    case .ar: return "استبدل \u{2068}\(value1)\u{2069} نقطة أو أكثر، بمضاعفات \u{2068}\(value2)\u{2069}."
    case .en: return "Redeem \(value1) points or more, in steps of \(value2)."
    }
  }

  /// The placeholders are: multiplier, day.
  func terms(_ value1: Int, until value2: String) -> String {
    switch catalogLanguage {
    case .de: return "\(catalogNumber(value1))-fache Punkte bis \(value2)"
    case .ar: return "نقاط ×\(catalogNumber(value1)) حتى \u{2068}\(value2)\u{2069}"
    case .en: return "\(catalogNumber(value1))× points until \(value2)"
    }
  }

  var title: String {
    switch catalogLanguage {
    case .de: return "Prämien"
    case .ar: return "المكافآت"
    case .en: return "Rewards"
    }
  }

  var toCards: String {
    switch catalogLanguage {
    case .de: return "Zu Ihren Karten"
    case .ar: return "الانتقال إلى بطاقاتك"
    case .en: return "Go to your cards"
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
