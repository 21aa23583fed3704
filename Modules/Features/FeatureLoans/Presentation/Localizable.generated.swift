// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of FeatureLoans. A missing translation falls back to the first language.
struct LoansStrings: Sendable {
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

  var accept: String {
    switch catalogLanguage {
    case .de: return "Vertrag annehmen"
    case .ar: return "قبول العقد"
    case .en: return "Accept the agreement"
    }
  }

  func acceptBy(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Sie können ihn bis \(value1) annehmen."
    case .ar: return "يمكنك قبوله حتى \u{2068}\(value1)\u{2069}."
    case .en: return "You can accept it until \(value1)."
    }
  }

  var agreement: String {
    switch catalogLanguage {
    case .de: return "Kreditvertrag"
    case .ar: return "عقد القرض"
    case .en: return "Loan agreement"
    }
  }

  var application: String {
    switch catalogLanguage {
    case .de: return "Kreditantrag"
    case .ar: return "طلب قرض"
    case .en: return "Loan application"
    }
  }

  var applications: String {
    switch catalogLanguage {
    case .de: return "Anträge"
    case .ar: return "الطلبات"
    case .en: return "Applications"
    }
  }

  var apply: String {
    switch catalogLanguage {
    case .de: return "Kredit beantragen"
    case .ar: return "طلب قرض"
    case .en: return "Apply for a loan"
    }
  }

  var balanceAfter: String {
    switch catalogLanguage {
    case .de: return "Restschuld"
    case .ar: return "المتبقي"
    case .en: return "Still owed"
    }
  }

  var borrowed: String {
    switch catalogLanguage {
    case .de: return "Kreditbetrag"
    case .ar: return "مبلغ القرض"
    case .en: return "Borrowed"
    }
  }

  var income: String {
    switch catalogLanguage {
    case .de: return "Monatseinkommen"
    case .ar: return "الدخل الشهري"
    case .en: return "Monthly income"
    }
  }

  var instalment: String {
    switch catalogLanguage {
    case .de: return "Monatsrate"
    case .ar: return "القسط الشهري"
    case .en: return "Monthly payment"
    }
  }

  var interest: String {
    switch catalogLanguage {
    case .de: return "Zu zahlende Zinsen"
    case .ar: return "الفوائد المستحقة"
    case .en: return "Interest to pay"
    }
  }

  func interestPart(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Zins \(value1)"
    case .ar: return "الفائدة \u{2068}\(value1)\u{2069}"
    case .en: return "Interest \(value1)"
    }
  }

  var interestSaved: String {
    switch catalogLanguage {
    case .de: return "Gesparte Zinsen"
    case .ar: return "الفوائد الموفّرة"
    case .en: return "Interest saved"
    }
  }

  var lastPayment: String {
    switch catalogLanguage {
    case .de: return "Letzte Rate"
    case .ar: return "القسط الأخير"
    case .en: return "Last payment"
    }
  }

  var later: String {
    switch catalogLanguage {
    case .de: return "Später entscheiden"
    case .ar: return "القرار لاحقًا"
    case .en: return "Decide later"
    }
  }

  var loan: String {
    switch catalogLanguage {
    case .de: return "Kredit"
    case .ar: return "القرض"
    case .en: return "Loan"
    }
  }

  /// The placeholders are: lowest, highest.
  /// The key "loanProblem.amountOutside".
  func loanProblemAmountOutside(_ value1: String, _ value2: String) -> String {
    switch catalogLanguage {
    case .de: return "Geben Sie \(value1) bis \(value2) ein."
    case .ar: return "أدخل من \u{2068}\(value1)\u{2069} إلى \u{2068}\(value2)\u{2069}."
    case .en: return "Enter from \(value1) to \(value2)."
    }
  }

  /// The placeholder is: owed.
  /// The key "loanProblem.moreThanOwed".
  func loanProblemMoreThanOwed(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Die Restschuld beträgt \(value1). Geben Sie nicht mehr ein."
    case .ar: return "المتبقي \u{2068}\(value1)\u{2069}. لا تُدخل أكثر منه."
    case .en: return "You owe \(value1). Enter no more than that."
    }
  }

  /// The placeholders are: lowest, highest.
  /// The key "loanProblem.termOutside".
  func loanProblemTermOutside(_ value1: String, _ value2: String) -> String {
    switch catalogLanguage {
    case .de: return "Geben Sie \(value1) bis \(value2) Monate ein."
    case .ar: return "أدخل من \u{2068}\(value1)\u{2069} إلى \u{2068}\(value2)\u{2069} شهرًا."
    case .en: return "Enter from \(value1) to \(value2) months."
    }
  }

  var months: String {
    switch catalogLanguage {
    case .de: return "Laufzeit in Monaten"
    case .ar: return "المدة بالأشهر"
    case .en: return "Term in months"
    }
  }

  /// The placeholder is: day.
  func next(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Nächste Rate am \(value1)"
    case .ar: return "القسط التالي في \u{2068}\(value1)\u{2069}"
    case .en: return "Next payment on \(value1)"
    }
  }

  var noLoans: String {
    switch catalogLanguage {
    case .de: return "Sie haben keine Kredite."
    case .ar: return "ليست لديك قروض."
    case .en: return "You have no loans."
    }
  }

  /// The key "outcome.approved".
  var outcomeApproved: String {
    switch catalogLanguage {
    case .de: return "Bewilligt"
    case .ar: return "مقبول"
    case .en: return "Approved"
    }
  }

  /// The key "outcome.declined".
  var outcomeDeclined: String {
    switch catalogLanguage {
    case .de: return "Abgelehnt"
    case .ar: return "مرفوض"
    case .en: return "Declined"
    }
  }

  /// The key "outcome.lapsed".
  var outcomeLapsed: String {
    switch catalogLanguage {
    case .de: return "Verfallen"
    case .ar: return "منتهٍ"
    case .en: return "Lapsed"
    }
  }

  /// The key "outcome.offered".
  var outcomeOffered: String {
    switch catalogLanguage {
    case .de: return "Bereit zur Annahme"
    case .ar: return "جاهز للقبول"
    case .en: return "Ready to accept"
    }
  }

  /// The key "outcome.referred".
  var outcomeReferred: String {
    switch catalogLanguage {
    case .de: return "In Prüfung"
    case .ar: return "قيد المراجعة"
    case .en: return "In review"
    }
  }

  /// The key "outcomeExplanation.approved".
  var outcomeExplanationApproved: String {
    switch catalogLanguage {
    case .de: return "Bewilligt. Das Geld ist auf Ihrem Konto."
    case .ar: return "تمت الموافقة. المبلغ في حسابك."
    case .en: return "Approved. The money is in your account."
    }
  }

  /// The key "outcomeExplanation.declined".
  var outcomeExplanationDeclined: String {
    switch catalogLanguage {
    case .de: return "Abgelehnt: Die Raten wären für Ihr Einkommen zu hoch. Wählen Sie weniger oder länger."
    case .ar: return "مرفوض: الأقساط كبيرة على دخلك. جرّب مبلغًا أقل أو مدة أطول."
    case .en: return "Declined: the payments would take too much of your income. Try less, or a longer term."
    }
  }

  /// The key "outcomeExplanation.offered".
  var outcomeExplanationOffered: String {
    switch catalogLanguage {
    case .de: return "Genehmigt. Bis Sie annehmen, wird nichts ausgezahlt oder geschuldet."
    case .ar: return "تمت الموافقة. لن يُصرف شيء ولن يُستحق شيء حتى تقبل."
    case .en: return "Approved. Nothing is paid out or owed until you accept."
    }
  }

  /// The key "outcomeExplanation.referred".
  var outcomeExplanationReferred: String {
    switch catalogLanguage {
    case .de: return "In Prüfung: Die Bank sieht es sich genauer an. Nichts wurde ausgezahlt."
    case .ar: return "أُحيل للمراجعة. لم يُصرف شيء."
    case .en: return "Referred: the bank must look at it more closely. Nothing was paid out."
    }
  }

  var paidOff: String {
    switch catalogLanguage {
    case .de: return "Abbezahlt"
    case .ar: return "مسدّد بالكامل"
    case .en: return "Paid off"
    }
  }

  var paymentsSaved: String {
    switch catalogLanguage {
    case .de: return "Gesparte Raten"
    case .ar: return "الأقساط الموفّرة"
    case .en: return "Payments saved"
    }
  }

  var preview: String {
    switch catalogLanguage {
    case .de: return "Vorschau"
    case .ar: return "معاينة"
    case .en: return "Preview"
    }
  }

  var rate: String {
    switch catalogLanguage {
    case .de: return "Jahreszins"
    case .ar: return "الفائدة السنوية"
    case .en: return "Annual rate"
    }
  }

  var repaid: String {
    switch catalogLanguage {
    case .de: return "Getilgt"
    case .ar: return "المسدّد"
    case .en: return "Repaid"
    }
  }

  var repay: String {
    switch catalogLanguage {
    case .de: return "Sondertilgung"
    case .ar: return "سداد إضافي"
    case .en: return "Extra repayment"
    }
  }

  var repaymentMade: String {
    switch catalogLanguage {
    case .de: return "Sondertilgung ausgeführt."
    case .ar: return "تم السداد."
    case .en: return "Repayment made."
    }
  }

  var schedule: String {
    switch catalogLanguage {
    case .de: return "Tilgungsplan"
    case .ar: return "جدول السداد"
    case .en: return "Schedule"
    }
  }

  /// The placeholders are: interest, left.
  func split(interest value1: String, left value2: String) -> String {
    switch catalogLanguage {
    case .de: return "Zins \(value1) · Rest \(value2)"
    case .ar: return "الفائدة \u{2068}\(value1)\u{2069} · المتبقي \u{2068}\(value2)\u{2069}"
    case .en: return "Interest \(value1) · left \(value2)"
    }
  }

  var title: String {
    switch catalogLanguage {
    case .de: return "Kredite"
    case .ar: return "القروض"
    case .en: return "Loans"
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
