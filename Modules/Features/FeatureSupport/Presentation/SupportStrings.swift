import FeatureKit
import SharedKernel

struct SupportStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Support", de: "Hilfe", ar: "الدعم") }
  var help: String { text(en: "Help", de: "Hilfethemen", ar: "المساعدة") }
  var noHelp: String {
    text(
      en: "There is no help in this language.", de: "In dieser Sprache gibt es keine Hilfe.",
      ar: "لا توجد مساعدة بهذه اللغة.")
  }
  var chat: String { text(en: "Chat", de: "Chat", ar: "المحادثة") }
  var chatAdvice: String {
    text(
      en: "Ask the bank's automated assistant.", de: "Fragen Sie den automatischen Assistenten der Bank.",
      ar: "اسأل مساعد البنك الآلي.")
  }
  var message: String { text(en: "Message", de: "Nachricht", ar: "رسالة") }
  var send: String { text(en: "Send", de: "Senden", ar: "إرسال") }
  var you: String { text(en: "You", de: "Sie", ar: "أنت") }
  var assistant: String { text(en: "Assistant", de: "Assistent", ar: "المساعد") }
  var queued: String { text(en: "Not sent yet", de: "Noch nicht gesendet", ar: "لم تُرسل بعد") }
  var cases: String { text(en: "Your cases", de: "Ihre Fälle", ar: "حالاتك") }
  var dispute: String { text(en: "Dispute", de: "Reklamation", ar: "اعتراض") }
  var reason: String { text(en: "Reason", de: "Grund", ar: "السبب") }
  var details: String { text(en: "What happened", de: "Was geschehen ist", ar: "ما الذي حدث") }
  var opened: String {
    text(
      en: "Your case is open. Follow it under Support.", de: "Ihr Fall ist eröffnet. Sie finden ihn unter Hilfe.",
      ar: "فُتحت حالتك. تابعها من قسم الدعم.")
  }
  var escalate: String { text(en: "Escalate", de: "Eskalieren", ar: "تصعيد") }

  func name(of reason: Dispute.Reason) -> String {
    switch reason {
    case .unrecognised: text(en: "I do not recognise it", de: "Ich kenne die Zahlung nicht", ar: "لا أعرف هذه الدفعة")
    case .duplicate: text(en: "I was charged twice", de: "Doppelt belastet", ar: "خُصم المبلغ مرتين")
    case .undelivered: text(en: "I got nothing for it", de: "Nichts erhalten", ar: "لم أستلم شيئًا")
    }
  }

  func name(of status: SupportCase.Status) -> String {
    switch status {
    case .open: text(en: "Open", de: "Offen", ar: "مفتوحة")
    case .escalated: text(en: "Escalated", de: "Eskaliert", ar: "مصعّدة")
    case .refunded: text(en: "Refunded", de: "Erstattet", ar: "رُدّ المبلغ")
    case .unknown: KitStrings(locale: locale).unknown
    }
  }
}

extension DisputeProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .notDisputable:
      locale.text(
        en: "Only a booked payment to someone else can be disputed.",
        de: "Nur eine gebuchte Zahlung an Dritte kann reklamiert werden.", ar: "لا يُعترض إلا على دفعة مقيّدة لطرف آخر.")
    case .alreadyDisputed:
      locale.text(
        en: "This payment already has a case. Follow it under Support.",
        de: "Zu dieser Zahlung gibt es schon einen Fall. Sie finden ihn unter Hilfe.",
        ar: "لهذه الدفعة حالة من قبل. تابعها من قسم الدعم.")
    }
  }
}
