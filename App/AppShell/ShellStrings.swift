import Localization

/// The words of the shell, and of the renderers' own controls.
public struct ShellStrings: Strings {
  public let locale: LocaleID

  public init(locale: LocaleID) { self.locale = locale }

  public var appName: String { text(en: "Lintel Bank", de: "Lintel Bank", ar: "بنك لينتل") }
  public var home: String { text(en: "Home", de: "Start", ar: "الرئيسية") }
  public var back: String { text(en: "Back", de: "Zurück", ar: "رجوع") }
  public var changedMeanwhile: String {
    text(
      en: "The screen changed meanwhile, so nothing was done. Check it and press again.",
      de: "Die Seite hat sich inzwischen geändert, daher geschah nichts. Prüfen Sie sie und drücken Sie erneut.",
      ar: "تغيّرت الشاشة في الأثناء فلم يُنفَّذ شيء. راجعها واضغط مجددًا.")
  }
  var unavailable: String { text(en: "Not available", de: "Nicht verfügbar", ar: "غير متاح") }
  var services: String { text(en: "All services", de: "Alle Bereiche", ar: "كل الخدمات") }
  var nothingOn: String {
    text(en: "No feature is switched on.", de: "Keine Funktion ist eingeschaltet.", ar: "لا توجد ميزة مفعّلة.")
  }
  var switchedOff: String {
    text(en: "This feature is switched off.", de: "Diese Funktion ist ausgeschaltet.", ar: "هذه الميزة متوقفة.")
  }
  var notFound: String {
    text(
      en: "This version of the app does not have that screen.", de: "Diese Version der App hat diese Seite nicht.",
      ar: "هذه الشاشة غير موجودة في هذا الإصدار من التطبيق.")
  }
  var upgrade: String {
    text(
      en: "This version of the app is too old. Update it to go on. Your data is kept.",
      de: "Diese Version der App ist zu alt. Aktualisieren Sie sie. Ihre Daten bleiben erhalten.",
      ar: "هذا الإصدار قديم. حدّث التطبيق للمتابعة. بياناتك محفوظة.")
  }
  var offline: String {
    text(
      en: "Offline. The bank cannot be reached.", de: "Offline. Die Bank ist nicht erreichbar.",
      ar: "غير متصل. تعذّر الوصول إلى البنك.")
  }
  var degraded: String {
    text(
      en: "The bank is slow to answer. What you see may be behind.",
      de: "Die Bank antwortet schlecht. Die Anzeige kann veraltet sein.",
      ar: "استجابة البنك بطيئة. قد لا يكون المعروض حديثًا.")
  }
  var reconnect: String { text(en: "Reconnect", de: "Neu verbinden", ar: "إعادة الاتصال") }
  var aboutToLock: String {
    text(
      en: "The app locks within a minute unless you use it.",
      de: "Die App sperrt sich binnen einer Minute, wenn Sie sie nicht nutzen.",
      ar: "سيُقفل التطبيق خلال دقيقة ما لم تستخدمه.")
  }
  var stayUnlocked: String { text(en: "Stay unlocked", de: "Entsperrt bleiben", ar: "إبقاؤه مفتوحًا") }
  var lock: String { text(en: "Lock", de: "Sperren", ar: "قفل") }
  var leaveTitle: String { text(en: "Leave?", de: "Verlassen?", ar: "مغادرة؟") }
  var leave: String { text(en: "Leave", de: "Verlassen", ar: "مغادرة") }
  var stay: String { text(en: "Stay", de: "Bleiben", ar: "البقاء") }
  var understood: String { text(en: "Understood", de: "Verstanden", ar: "فهمت") }
  var otherOperation: String { text(en: "Operation", de: "Vorgang", ar: "عملية") }
  var damagedOutbox: String {
    text(
      en:
        "The list of pending operations was damaged, and has been set aside. Check your history before you pay again.",
      de:
        "Die Liste offener Vorgänge war beschädigt und wurde beiseitegelegt. Prüfen Sie Ihre Umsätze, bevor Sie erneut zahlen.",
      ar: "تلفت قائمة العمليات المعلّقة ونُحّيت جانبًا. راجع سجلّك قبل الدفع مجددًا.")
  }
  var integrity: String {
    text(
      en: "Another program may be able to read this app's memory.",
      de: "Ein anderes Programm kann womöglich den Speicher dieser App lesen.",
      ar: "قد يتمكّن برنامج آخر من قراءة ذاكرة هذا التطبيق.")
  }
}
