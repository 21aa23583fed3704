import Localization

struct TransfersStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Transfers", de: "Umbuchen", ar: "التحويلات") }
  var transfer: String { text(en: "Transfer", de: "Umbuchung", ar: "تحويل") }
  var new: String { text(en: "New transfer", de: "Neue Umbuchung", ar: "تحويل جديد") }
  var nothing: String {
    text(en: "Nothing is scheduled or pending.", de: "Nichts ist geplant oder offen.", ar: "لا شيء مجدول أو معلّق.")
  }
  var sent: String { text(en: "Transfer sent.", de: "Umbuchung ausgeführt.", ar: "تم التحويل.") }
  var scheduled: String { text(en: "Transfer scheduled.", de: "Umbuchung geplant.", ar: "تمت جدولة التحويل.") }
}

extension TransferProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .sameAccount:
      locale.text(
        en: "Choose two different accounts.", de: "Wählen Sie zwei verschiedene Konten.", ar: "اختر حسابين مختلفين.")
    case .differentCurrencies:
      locale.text(
        en: "These accounts are in different currencies. Choose two in the same one.",
        de: "Die Konten haben verschiedene Währungen. Wählen Sie zwei mit derselben.",
        ar: "الحسابان بعملتين مختلفتين. اختر حسابين بالعملة نفسها.")
    }
  }
}
