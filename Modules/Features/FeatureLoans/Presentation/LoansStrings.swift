import DomainMoney
import SharedKernel

struct LoansStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Loans", de: "Kredite", ar: "القروض") }
  var loan: String { text(en: "Loan", de: "Kredit", ar: "القرض") }
  var noLoans: String { text(en: "You have no loans.", de: "Sie haben keine Kredite.", ar: "ليست لديك قروض.") }
  var apply: String { text(en: "Apply for a loan", de: "Kredit beantragen", ar: "طلب قرض") }
  var application: String { text(en: "Loan application", de: "Kreditantrag", ar: "طلب قرض") }
  var applications: String { text(en: "Applications", de: "Anträge", ar: "الطلبات") }
  var borrowed: String { text(en: "Borrowed", de: "Kreditbetrag", ar: "مبلغ القرض") }
  var rate: String { text(en: "Annual rate", de: "Jahreszins", ar: "الفائدة السنوية") }
  var instalment: String { text(en: "Monthly payment", de: "Monatsrate", ar: "القسط الشهري") }
  var interest: String { text(en: "Interest to pay", de: "Zu zahlende Zinsen", ar: "الفوائد المستحقة") }
  var months: String { text(en: "Term in months", de: "Laufzeit in Monaten", ar: "المدة بالأشهر") }
  var income: String { text(en: "Monthly income", de: "Monatseinkommen", ar: "الدخل الشهري") }
  var repay: String { text(en: "Extra repayment", de: "Sondertilgung", ar: "سداد إضافي") }
  var preview: String { text(en: "Preview", de: "Vorschau", ar: "معاينة") }
  var schedule: String { text(en: "Schedule", de: "Tilgungsplan", ar: "جدول السداد") }
  var repaid: String { text(en: "Repaid", de: "Getilgt", ar: "المسدّد") }
  var paidOff: String { text(en: "Paid off", de: "Abbezahlt", ar: "مسدّد بالكامل") }
  var balanceAfter: String { text(en: "Still owed", de: "Restschuld", ar: "المتبقي") }
  var interestSaved: String { text(en: "Interest saved", de: "Gesparte Zinsen", ar: "الفوائد الموفّرة") }
  var paymentsSaved: String { text(en: "Payments saved", de: "Gesparte Raten", ar: "الأقساط الموفّرة") }
  var lastPayment: String { text(en: "Last payment", de: "Letzte Rate", ar: "القسط الأخير") }
  var repaymentMade: String { text(en: "Repayment made.", de: "Sondertilgung ausgeführt.", ar: "تم السداد.") }

  func next(_ day: String) -> String {
    text(en: "Next payment on \(day)", de: "Nächste Rate am \(day)", ar: "القسط التالي في \(day)")
  }

  func split(interest: String, left: String) -> String {
    text(
      en: "Interest \(interest) · left \(left)", de: "Zins \(interest) · Rest \(left)",
      ar: "الفائدة \(interest) · المتبقي \(left)")
  }

  func name(of outcome: LoanDecision.Outcome) -> String {
    switch outcome {
    case .approved: text(en: "Approved", de: "Bewilligt", ar: "مقبول")
    case .referred, .unknown: text(en: "In review", de: "In Prüfung", ar: "قيد المراجعة")
    case .declined: text(en: "Declined", de: "Abgelehnt", ar: "مرفوض")
    }
  }

  func explain(_ outcome: LoanDecision.Outcome) -> String {
    switch outcome {
    case .approved:
      text(
        en: "Approved. The money is in your account.", de: "Bewilligt. Das Geld ist auf Ihrem Konto.",
        ar: "تمت الموافقة. المبلغ في حسابك.")
    case .referred, .unknown:
      text(
        en: "Referred: the bank must look at it more closely. Nothing was paid out.",
        de: "In Prüfung: Die Bank sieht es sich genauer an. Nichts wurde ausgezahlt.", ar: "أُحيل للمراجعة. لم يُصرف شيء."
      )
    case .declined:
      text(
        en: "Declined: the payments would take too much of your income. Try less, or a longer term.",
        de: "Abgelehnt: Die Raten wären für Ihr Einkommen zu hoch. Wählen Sie weniger oder länger.",
        ar: "مرفوض: الأقساط كبيرة على دخلك. جرّب مبلغًا أقل أو مدة أطول.")
    }
  }
}

extension LoanProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .moreThanOwed(let owed):
      locale.text(
        en: "You owe \(owed.formatted(locale)). Enter no more than that.",
        de: "Die Restschuld beträgt \(owed.formatted(locale)). Geben Sie nicht mehr ein.",
        ar: "المتبقي \(owed.formatted(locale)). لا تُدخل أكثر منه.")
    case .amountOutside(let range):
      locale.text(
        en: "Enter from \(range.lowerBound) to \(range.upperBound).",
        de: "Geben Sie \(range.lowerBound) bis \(range.upperBound) ein.",
        ar: "أدخل من \(range.lowerBound) إلى \(range.upperBound).")
    case .termOutside(let range):
      locale.text(
        en: "Enter from \(range.lowerBound) to \(range.upperBound) months.",
        de: "Geben Sie \(range.lowerBound) bis \(range.upperBound) Monate ein.",
        ar: "أدخل من \(range.lowerBound) إلى \(range.upperBound) شهرًا.")
    }
  }
}
