import Localization
import ScreenKit

struct CardsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Cards", de: "Karten", ar: "البطاقات") }
  var card: String { text(en: "Card", de: "Karte", ar: "البطاقة") }
  var noCards: String { text(en: "You have no cards.", de: "Sie haben keine Karten.", ar: "ليست لديك بطاقات.") }
  var activate: String { text(en: "Activate card", de: "Karte aktivieren", ar: "تفعيل البطاقة") }
  var activated: String { text(en: "Your card is active.", de: "Ihre Karte ist aktiv.", ar: "بطاقتك مفعّلة.") }
  var freezing: String { text(en: "Card freeze", de: "Kartensperre", ar: "تجميد البطاقة") }
  var freeze: String { text(en: "Freeze", de: "Sperren", ar: "تجميد") }
  var unfreeze: String { text(en: "Unfreeze", de: "Entsperren", ar: "إلغاء التجميد") }
  var limits: String { text(en: "Set limits", de: "Limits festlegen", ar: "تحديد الحدود") }
  var perPayment: String { text(en: "Limit for one payment", de: "Limit je Zahlung", ar: "حد الدفعة الواحدة") }
  var perDay: String { text(en: "Daily limit", de: "Tageslimit", ar: "الحد اليومي") }
  var expires: String { text(en: "Expires", de: "Gültig bis", ar: "تنتهي في") }
  var changePIN: String { text(en: "Change PIN", de: "PIN ändern", ar: "تغيير الرقم السري") }
  var newPIN: String {
    text(en: "New PIN, four digits", de: "Neue PIN, vier Ziffern", ar: "الرقم السري الجديد، أربعة أرقام")
  }
  var again: String { text(en: "The same PIN again", de: "PIN wiederholen", ar: "أعد الرقم السري") }
  var pinChanged: String { text(en: "Your PIN is changed.", de: "Ihre PIN ist geändert.", ar: "تغيّر رقمك السري.") }
  var reportLost: String { text(en: "Report lost", de: "Verlust melden", ar: "الإبلاغ عن فقدان") }
  var replaced: String {
    text(
      en: "The card is blocked, and a new one is on its way.", de: "Die Karte ist gesperrt, eine neue ist unterwegs.",
      ar: "أُوقفت البطاقة، وبديلتها في الطريق.")
  }

  func lossAdvice(_ name: String) -> String {
    text(
      en: "This blocks \(name) for good. If you may still find it, freeze it instead.",
      de: "Das sperrt \(name) endgültig. Falls Sie sie noch finden könnten, sperren Sie sie nur vorläufig.",
      ar: "هذا يوقف \(name) نهائيًا. إن كنت قد تجدها فجمّدها بدلًا من ذلك.")
  }

  func name(of status: Card.Status) -> String {
    switch status {
    case .inactive: text(en: "Not activated", de: "Nicht aktiviert", ar: "غير مفعّلة")
    case .active: text(en: "Active", de: "Aktiv", ar: "مفعّلة")
    case .frozen: text(en: "Frozen", de: "Gesperrt", ar: "مجمّدة")
    case .lost: text(en: "Reported lost", de: "Als verloren gemeldet", ar: "أُبلغ عن فقدانها")
    case .unknown: CommonStrings(locale: locale).unknown
    }
  }
}

extension CardProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .paymentAboveDay:
      locale.text(
        en: "One payment cannot exceed the daily limit.", de: "Eine Zahlung darf das Tageslimit nicht übersteigen.",
        ar: "لا يمكن أن تتجاوز الدفعة الحد اليومي.")
    case .aboveCeiling(let most):
      locale.text(
        en: "The daily limit can be \(most) at most.", de: "Das Tageslimit darf höchstens \(most) betragen.",
        ar: "أقصى حد يومي هو \(most).")
    case .easyPIN:
      locale.text(
        en: "Choose digits that neither repeat nor count.",
        de: "Wählen Sie Ziffern, die weder gleich sind noch eine Folge bilden.",
        ar: "اختر أرقامًا غير مكررة ولا متتالية.")
    case .differentPINs:
      locale.text(
        en: "The two PINs differ. Type both again.", de: "Die PINs sind verschieden. Geben Sie beide neu ein.",
        ar: "الرقمان مختلفان. أدخلهما من جديد.")
    }
  }
}
