import SharedKernel

struct NotificationsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Notifications", de: "Mitteilungen", ar: "الإشعارات") }
  var nothing: String { text(en: "There is nothing here yet.", de: "Hier gibt es noch nichts.", ar: "لا شيء هنا بعد.") }
  var new: String { text(en: "New", de: "Neu", ar: "جديد") }
  var readAll: String { text(en: "Mark all as read", de: "Alle als gelesen markieren", ar: "تعليم الكل كمقروء") }
  var readMark: String { text(en: "Mark as read", de: "Als gelesen markieren", ar: "تعليم كمقروء") }
  var preferences: String { text(en: "Alert preferences", de: "Benachrichtigungen wählen", ar: "تفضيلات التنبيه") }
  var securityAdvice: String {
    text(
      en: "News about your security always reaches you.", de: "Hinweise zu Ihrer Sicherheit erhalten Sie immer.",
      ar: "تصلك تنبيهات الأمان دائمًا.")
  }

  func unread(_ count: Int) -> String {
    let n = number(count)
    return plural(
      count, en: TwoForms(one: "1 unread", other: "\(n) unread"),
      de: TwoForms(one: "1 ungelesene Mitteilung", other: "\(n) ungelesene Mitteilungen"),
      ar: SixForms(
        zero: "لا إشعارات جديدة", one: "إشعار جديد واحد", two: "إشعاران جديدان", few: "\(n) إشعارات جديدة",
        many: "\(n) إشعارًا جديدًا", other: "\(n) إشعار جديد"))
  }

  func name(ofTopic topic: String) -> String {
    switch topic {
    case "payments": text(en: "Payments", de: "Zahlungen", ar: "المدفوعات")
    case "cards": text(en: "Cards", de: "Karten", ar: "البطاقات")
    case "support": text(en: "Support cases", de: "Reklamationen", ar: "حالات الدعم")
    default: topic
    }
  }

  func name(of kind: InboxItem.Kind) -> String {
    switch kind {
    case .welcome: text(en: "Welcome to your bank", de: "Willkommen bei Ihrer Bank", ar: "مرحبًا بك في بنكك")
    case .paymentSent: text(en: "Payment sent", de: "Zahlung ausgeführt", ar: "تم الدفع")
    case .paymentMissed:
      text(en: "Payment missed: not enough funds", de: "Zahlung nicht gedeckt", ar: "لم تُنفّذ الدفعة لنقص الرصيد")
    case .cardUsed: text(en: "Card payment", de: "Kartenzahlung", ar: "دفعة بالبطاقة")
    case .cardDeclined: text(en: "Card payment declined", de: "Kartenzahlung abgelehnt", ar: "رُفضت دفعة بالبطاقة")
    case .cardIssued:
      text(en: "A card is ready to activate", de: "Eine Karte wartet auf Aktivierung", ar: "بطاقة جاهزة للتفعيل")
    case .passwordChanged:
      text(en: "Your password was changed", de: "Ihr Passwort wurde geändert", ar: "تغيّرت كلمة مرورك")
    case .newSignIn:
      text(en: "A new device signed in", de: "Ein neues Gerät hat sich angemeldet", ar: "سجّل جهاز جديد الدخول")
    case .caseResolved: text(en: "Your case is resolved", de: "Ihr Fall ist abgeschlossen", ar: "حُلّت حالتك")
    case .unknown: text(en: "News from your bank", de: "Neues von Ihrer Bank", ar: "خبر من بنكك")
    }
  }
}
