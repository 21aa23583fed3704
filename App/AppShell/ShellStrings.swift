import SharedKernel

struct ShellStrings: Strings {
  let locale: LocaleID

  var home: String { text(en: "Home", de: "Start", ar: "الرئيسية") }
  var unavailable: String { text(en: "Not available", de: "Nicht verfügbar", ar: "غير متاح") }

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
}
