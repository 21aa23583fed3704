import DomainAccount
import FeatureKit
import SharedKernel

struct AccountsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Accounts", de: "Konten", ar: "الحسابات") }
  var total: String { text(en: "Total balance", de: "Gesamtsaldo", ar: "إجمالي الرصيد") }
  var noAccounts: String { text(en: "You have no accounts.", de: "Sie haben keine Konten.", ar: "ليست لديك حسابات.") }
  var noHistory: String { text(en: "No transactions yet.", de: "Noch keine Umsätze.", ar: "لا معاملات بعد.") }
  var transfer: String { text(en: "Move money", de: "Umbuchen", ar: "تحويل أموال") }
  var nickname: String { text(en: "Nickname", de: "Kontoname", ar: "الاسم المختصر") }
  var statement: String { text(en: "Statement", de: "Kontoauszug", ar: "كشف الحساب") }
  var export: String { text(en: "Export as CSV", de: "Als CSV exportieren", ar: "تصدير بصيغة CSV") }
  var firstDay: String { text(en: "First day", de: "Erster Tag", ar: "اليوم الأول") }
  var lastDay: String { text(en: "Last day", de: "Letzter Tag", ar: "اليوم الأخير") }
  var openEnd: String {
    text(en: "Optional, like 2027-01-31", de: "Optional, wie 31.01.2027", ar: "اختياري، مثل 2027-01-31")
  }
  var receipt: String { text(en: "Receipt", de: "Beleg", ar: "الإيصال") }
  var dispute: String { text(en: "Dispute this payment", de: "Zahlung reklamieren", ar: "الاعتراض على الدفعة") }

  func available(_ amount: String) -> String {
    text(en: "\(amount) available", de: "\(amount) verfügbar", ar: "المتاح \(amount)")
  }

  func nicknameHint(_ product: String) -> String {
    text(en: "Leave empty to call it \(product)", de: "Leer lassen für \(product)", ar: "اتركه فارغًا ليكون \(product)")
  }

  func count(_ count: Int) -> String {
    let n = number(count)
    return plural(
      count, en: TwoForms(one: "1 account", other: "\(n) accounts"), de: TwoForms(one: "1 Konto", other: "\(n) Konten"),
      ar: SixForms(
        zero: "لا حسابات", one: "حساب واحد", two: "حسابان", few: "\(n) حسابات", many: "\(n) حسابًا", other: "\(n) حساب"))
  }

  func name(of status: Transaction.Status) -> String {
    switch status {
    case .pending: text(en: "Pending", de: "Vorgemerkt", ar: "معلّقة")
    case .booked: text(en: "Booked", de: "Gebucht", ar: "مقيّدة")
    case .unknown: KitStrings(locale: locale).unknown
    }
  }

  func name(of category: Transaction.Category) -> String {
    switch category {
    case .groceries: text(en: "Groceries", de: "Lebensmittel", ar: "بقالة")
    case .dining: text(en: "Eating out", de: "Gastronomie", ar: "مطاعم")
    case .transport: text(en: "Transport", de: "Verkehr", ar: "مواصلات")
    case .shopping: text(en: "Shopping", de: "Einkäufe", ar: "تسوّق")
    case .bills: text(en: "Bills", de: "Rechnungen", ar: "فواتير")
    case .income: text(en: "Income", de: "Einnahmen", ar: "دخل")
    case .transfer: text(en: "Transfer", de: "Umbuchung", ar: "تحويل")
    case .payment: text(en: "Payment", de: "Zahlung", ar: "دفعة")
    case .investment: text(en: "Investment", de: "Geldanlage", ar: "استثمار")
    case .loan: text(en: "Loan", de: "Kredit", ar: "قرض")
    case .reward: text(en: "Reward", de: "Prämie", ar: "مكافأة")
    case .unknown: text(en: "Other", de: "Sonstiges", ar: "أخرى")
    }
  }
}

extension StatementProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .endsBeforeItStarts:
      locale.text(
        en: "The last day is before the first. Swap them.",
        de: "Der letzte Tag liegt vor dem ersten. Tauschen Sie beide.", ar: "اليوم الأخير قبل الأول. بدّل بينهما.")
    }
  }
}
