import Localization

struct PaymentsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Payments", de: "Zahlungen", ar: "المدفوعات") }
  var payment: String { text(en: "Payment", de: "Zahlung", ar: "دفعة") }
  var new: String { text(en: "New payment", de: "Neue Zahlung", ar: "دفعة جديدة") }
  var payee: String { text(en: "Payee", de: "Empfänger", ar: "المستفيد") }
  var payees: String { text(en: "Payees", de: "Empfänger", ar: "المستفيدون") }
  var bills: String { text(en: "Bills to pay", de: "Offene Rechnungen", ar: "فواتير مستحقة") }
  var payBill: String { text(en: "Pay a bill", de: "Rechnung bezahlen", ar: "دفع فاتورة") }
  var noPayees: String {
    text(
      en: "Add a payee to start paying.", de: "Legen Sie einen Empfänger an, um zu zahlen.",
      ar: "أضف مستفيدًا لتبدأ الدفع.")
  }
  var addPayee: String { text(en: "Add a payee", de: "Empfänger anlegen", ar: "إضافة مستفيد") }
  var removePayee: String { text(en: "Remove payee", de: "Empfänger entfernen", ar: "حذف المستفيد") }
  var payeeSaved: String { text(en: "Payee saved.", de: "Empfänger gespeichert.", ar: "حُفظ المستفيد.") }
  var payeeRemoved: String { text(en: "Payee removed.", de: "Empfänger entfernt.", ar: "حُذف المستفيد.") }
  var iban: String { text(en: "IBAN", de: "IBAN", ar: "الآيبان") }
  var currency: String { text(en: "Currency", de: "Währung", ar: "العملة") }
  var theyGet: String { text(en: "They receive", de: "Empfänger erhält", ar: "يستلم المستفيد") }
  var rate: String { text(en: "Exchange rate", de: "Wechselkurs", ar: "سعر الصرف") }
  var fee: String { text(en: "Fee", de: "Gebühr", ar: "الرسوم") }
  var sent: String { text(en: "Payment sent.", de: "Zahlung ausgeführt.", ar: "تم الدفع.") }
  var scheduled: String { text(en: "Payment scheduled.", de: "Zahlung geplant.", ar: "تمت جدولة الدفعة.") }
  var offlineAdvice: String {
    text(
      en: "Offline, only a payment of up to 500 on a later day can be queued.",
      de: "Offline lässt sich nur eine Zahlung bis 500 für einen späteren Tag vormerken.",
      ar: "دون اتصال، لا تُحفظ إلا دفعة حتى 500 ليوم لاحق.")
  }

  func due(_ day: String) -> String { text(en: "Due \(day)", de: "Fällig am \(day)", ar: "تستحق في \(day)") }

  func removeAdvice(_ name: String) -> String {
    text(
      en: "To pay \(name) again, you would have to add them again.",
      de: "Um \(name) wieder zu bezahlen, müssten Sie den Empfänger neu anlegen.",
      ar: "للدفع إلى \(name) مجددًا ستحتاج إلى إضافته من جديد.")
  }
}

extension PaymentsProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .knownIBAN(let name):
      locale.text(
        en: "\(name) already has this IBAN. Pay or edit that payee.",
        de: "\(name) hat schon diese IBAN. Nutzen oder ändern Sie diesen Empfänger.",
        ar: "هذا الآيبان مسجّل باسم \(name). ادفع له أو عدّله.")
    case .abroadIsImmediate:
      locale.text(
        en: "A payment abroad is made at once. Leave the date empty.",
        de: "Eine Auslandszahlung erfolgt sofort. Lassen Sie das Datum leer.",
        ar: "الدفع إلى الخارج يتم فورًا. اترك التاريخ فارغًا.")
    case .billIsPaid:
      locale.text(
        en: "This bill has been paid already.", de: "Diese Rechnung ist schon bezahlt.", ar: "هذه الفاتورة مسدّدة.")
    }
  }
}
