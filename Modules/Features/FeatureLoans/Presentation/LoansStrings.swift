import SharedKernel

struct LoansStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Loans", de: "Kredite", ar: "القروض") }

  var empty: String {
    text(
      en: "This feature is empty: it has not been built yet.",
      de: "Diese Funktion ist leer: Sie wurde noch nicht gebaut.",
      ar: "هذه الميزة فارغة: لم تُبنَ بعد.")
  }

  func count(_ count: Int) -> String {
    plural(
      count,
      en: TwoForms(one: "1 item", other: "\(count) items"),
      de: TwoForms(one: "1 Eintrag", other: "\(count) Einträge"),
      ar: SixForms(
        zero: "لا عناصر", one: "عنصر واحد", two: "عنصران", few: "\(count) عناصر", many: "\(count) عنصرًا",
        other: "\(count) عنصر"))
  }

  func message(for failure: LoansFailure) -> String {
    switch failure {
    case .unreadable:
      text(
        en: "The list could not be read from this device.",
        de: "Die Liste konnte nicht von diesem Gerät gelesen werden.",
        ar: "تعذّرت قراءة القائمة من هذا الجهاز.")
    }
  }
}
