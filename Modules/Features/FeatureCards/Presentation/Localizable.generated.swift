// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of FeatureCards. A missing translation falls back to the first language.
struct CardsStrings: Sendable {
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
    case .de: return "Karte aktivieren"
    case .ar: return "تفعيل البطاقة"
    case .en: return "Activate card"
    }
  }

  var activated: String {
    switch catalogLanguage {
    case .de: return "Ihre Karte ist aktiv."
    case .ar: return "بطاقتك مفعّلة."
    case .en: return "Your card is active."
    }
  }

  var again: String {
    switch catalogLanguage {
    case .de: return "PIN wiederholen"
    case .ar: return "أعد الرقم السري"
    case .en: return "The same PIN again"
    }
  }

  var card: String {
    switch catalogLanguage {
    case .de: return "Karte"
    case .ar: return "البطاقة"
    case .en: return "Card"
    }
  }

  /// The placeholder is: most.
  /// The key "cardProblem.aboveCeiling".
  func cardProblemAboveCeiling(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Das Tageslimit darf höchstens \(value1) betragen."
    case .ar: return "أقصى حد يومي هو \u{2068}\(value1)\u{2069}."
    case .en: return "The daily limit can be \(value1) at most."
    }
  }

  /// The key "cardProblem.differentPINs".
  var cardProblemDifferentPINs: String {
    switch catalogLanguage {
    case .de: return "Die PINs sind verschieden. Geben Sie beide neu ein."
    case .ar: return "الرقمان مختلفان. أدخلهما من جديد."
    case .en: return "The two PINs differ. Type both again."
    }
  }

  /// The key "cardProblem.easyPIN".
  var cardProblemEasyPIN: String {
    switch catalogLanguage {
    case .de: return "Wählen Sie Ziffern, die weder gleich sind noch eine Folge bilden."
    case .ar: return "اختر أرقامًا غير مكررة ولا متتالية."
    case .en: return "Choose digits that neither repeat nor count."
    }
  }

  /// The key "cardProblem.paymentAboveDay".
  var cardProblemPaymentAboveDay: String {
    switch catalogLanguage {
    case .de: return "Eine Zahlung darf das Tageslimit nicht übersteigen."
    case .ar: return "لا يمكن أن تتجاوز الدفعة الحد اليومي."
    case .en: return "One payment cannot exceed the daily limit."
    }
  }

  var changePIN: String {
    switch catalogLanguage {
    case .de: return "PIN ändern"
    case .ar: return "تغيير الرقم السري"
    case .en: return "Change PIN"
    }
  }

  var expires: String {
    switch catalogLanguage {
    case .de: return "Gültig bis"
    case .ar: return "تنتهي في"
    case .en: return "Expires"
    }
  }

  var freeze: String {
    switch catalogLanguage {
    case .de: return "Sperren"
    case .ar: return "تجميد"
    case .en: return "Freeze"
    }
  }

  var freezing: String {
    switch catalogLanguage {
    case .de: return "Kartensperre"
    case .ar: return "تجميد البطاقة"
    case .en: return "Card freeze"
    }
  }

  var limits: String {
    switch catalogLanguage {
    case .de: return "Limits festlegen"
    case .ar: return "تحديد الحدود"
    case .en: return "Set limits"
    }
  }

  /// The placeholder is: name.
  func lossAdvice(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Das sperrt \(value1) endgültig. Falls Sie sie noch finden könnten, sperren Sie sie nur vorläufig."
    case .ar: return "هذا يوقف \u{2068}\(value1)\u{2069} نهائيًا. إن كنت قد تجدها فجمّدها بدلًا من ذلك."
    case .en: return "This blocks \(value1) for good. If you may still find it, freeze it instead."
    }
  }

  var newCode: String {
    switch catalogLanguage {
    case .de: return "Neuen Code per E-Mail senden"
    case .ar: return "أرسل لي رمزًا جديدًا بالبريد"
    case .en: return "Mail me a new code"
    }
  }

  var newCodeAdvice: String {
    switch catalogLanguage {
    case .de: return "Ihr bisheriger Code gilt dann nicht mehr."
    case .ar: return "سيتوقف الرمز الحالي عن العمل."
    case .en: return "The code that you have now will stop working."
    }
  }

  var newCodeMailed: String {
    switch catalogLanguage {
    case .de: return "Ein neuer Code ist unterwegs."
    case .ar: return "أُرسل إليك رمز جديد بالبريد."
    case .en: return "A new code is in the mail."
    }
  }

  var newPIN: String {
    switch catalogLanguage {
    case .de: return "Neue PIN, vier Ziffern"
    case .ar: return "الرقم السري الجديد، أربعة أرقام"
    case .en: return "New PIN, four digits"
    }
  }

  var noCards: String {
    switch catalogLanguage {
    case .de: return "Sie haben keine Karten."
    case .ar: return "ليست لديك بطاقات."
    case .en: return "You have no cards."
    }
  }

  var order: String {
    switch catalogLanguage {
    case .de: return "Karte bestellen"
    case .ar: return "طلب بطاقة"
    case .en: return "Order a card"
    }
  }

  var orderAdvice: String {
    switch catalogLanguage {
    case .de: return "Sie erhalten eine Debitkarte für Ihr Hauptkonto und per Mail einen Code zum Aktivieren."
    case .ar: return "ستحصل على بطاقة خصم لحسابك الرئيسي، وعلى رمز بالبريد لتفعيلها."
    case .en: return "You get a debit card for your main account, and a code by mail to activate it."
    }
  }

  var ordered: String {
    switch catalogLanguage {
    case .de: return "Ihre Karte ist bestellt. Öffnen Sie sie unter Karten, um sie zu aktivieren."
    case .ar: return "تم طلب بطاقتك. افتحها من قسم البطاقات لتفعيلها."
    case .en: return "Your card is ordered. Open it under Cards to activate it."
    }
  }

  var perDay: String {
    switch catalogLanguage {
    case .de: return "Tageslimit"
    case .ar: return "الحد اليومي"
    case .en: return "Daily limit"
    }
  }

  var perPayment: String {
    switch catalogLanguage {
    case .de: return "Limit je Zahlung"
    case .ar: return "حد الدفعة الواحدة"
    case .en: return "Limit for one payment"
    }
  }

  var pinChanged: String {
    switch catalogLanguage {
    case .de: return "Ihre PIN ist geändert."
    case .ar: return "تغيّر رقمك السري."
    case .en: return "Your PIN is changed."
    }
  }

  var replaced: String {
    switch catalogLanguage {
    case .de: return "Die Karte ist gesperrt, eine neue ist unterwegs."
    case .ar: return "أُوقفت البطاقة، وبديلتها في الطريق."
    case .en: return "The card is blocked, and a new one is on its way."
    }
  }

  var reportLost: String {
    switch catalogLanguage {
    case .de: return "Verlust melden"
    case .ar: return "الإبلاغ عن فقدان"
    case .en: return "Report lost"
    }
  }

  /// The key "status.active".
  var statusActive: String {
    switch catalogLanguage {
    case .de: return "Aktiv"
    case .ar: return "مفعّلة"
    case .en: return "Active"
    }
  }

  /// The key "status.frozen".
  var statusFrozen: String {
    switch catalogLanguage {
    case .de: return "Gesperrt"
    case .ar: return "مجمّدة"
    case .en: return "Frozen"
    }
  }

  /// The key "status.inactive".
  var statusInactive: String {
    switch catalogLanguage {
    case .de: return "Nicht aktiviert"
    case .ar: return "غير مفعّلة"
    case .en: return "Not activated"
    }
  }

  /// The key "status.lost".
  var statusLost: String {
    switch catalogLanguage {
    case .de: return "Als verloren gemeldet"
    case .ar: return "أُبلغ عن فقدانها"
    case .en: return "Reported lost"
    }
  }

  var title: String {
    switch catalogLanguage {
    case .de: return "Karten"
    case .ar: return "البطاقات"
    case .en: return "Cards"
    }
  }

  var unfreeze: String {
    switch catalogLanguage {
    case .de: return "Entsperren"
    case .ar: return "إلغاء التجميد"
    case .en: return "Unfreeze"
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
