import Localization

public enum InputProblem: Explainable, Equatable {
  case missing
  case notChosen
  case tooShort(Int)
  case tooLong(Int)
  case notADay
  case notDigits(Int)
  case notAnEmail

  public func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .missing: locale.text(en: "Fill this in.", de: "Bitte ausfüllen.", ar: "املأ هذا الحقل.")
    case .notChosen:
      locale.text(en: "Choose one of the options.", de: "Wählen Sie eine der Optionen.", ar: "اختر أحد الخيارات.")
    case .tooShort(let minimum):
      locale.text(
        en: "Use \(minimum) characters or more.", de: "Verwenden Sie mindestens \(minimum) Zeichen.",
        ar: "الحد الأدنى لعدد الأحرف هو \(minimum).")
    case .tooLong(let limit):
      locale.text(
        en: "Use \(limit) characters at most.", de: "Verwenden Sie höchstens \(limit) Zeichen.",
        ar: "الحد الأقصى لعدد الأحرف هو \(limit).")
    case .notADay:
      locale.text(
        en: "This is not a date. Write it like 2027-01-31.", de: "Das ist kein Datum. Schreiben Sie es wie 31.01.2027.",
        ar: "هذا ليس تاريخًا. اكتبه هكذا: 2027-01-31.")
    case .notDigits(let count):
      locale.text(en: "Enter \(count) digits.", de: "Geben Sie \(count) Ziffern ein.", ar: "أدخل \(count) أرقام.")
    case .notAnEmail:
      locale.text(
        en: "Write the address like name@example.com.", de: "Schreiben Sie die Adresse wie name@example.com.",
        ar: "اكتب العنوان هكذا: name@example.com.")
    }
  }
}
