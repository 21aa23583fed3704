import Localization
import Primitives

/// Why a typed amount was refused.
public enum AmountError: Explainable, Equatable {
  case missing
  case notANumber
  case unclearSeparator(point: Character)
  case tooManyDecimals(allowed: Int)
  case notAboveZero
  case tooLarge
  /// Holds the one that was expected.
  case anotherCurrency(Currency)

  public func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .missing: locale.text(en: "Enter an amount.", de: "Geben Sie einen Betrag ein.", ar: "أدخل مبلغًا.")
    case .notANumber:
      locale.text(
        en: "This is not a number. Use digits only.", de: "Das ist keine Zahl. Verwenden Sie nur Ziffern.",
        ar: "هذا ليس عددًا. استخدم الأرقام فقط.")
    case .unclearSeparator(let point):
      locale.text(
        en: "A separator is out of place. Write it like 1234\(point)50.",
        de: "Ein Trennzeichen steht falsch. Schreiben Sie es wie 1234\(point)50.",
        ar: "أحد الفواصل في غير موضعه. اكتبه هكذا: 1234\(point)50.")
    case .tooManyDecimals(0):
      locale.text(
        en: "Enter a whole number, with no decimals.", de: "Geben Sie eine ganze Zahl ohne Nachkommastellen ein.",
        ar: "أدخل عددًا صحيحًا بلا كسور.")
    case .tooManyDecimals(let allowed):
      locale.text(
        en: "Use \(allowed) decimals at most.", de: "Verwenden Sie höchstens \(allowed) Nachkommastellen.",
        ar: "الحد الأقصى للمنازل العشرية هو \(allowed).")
    case .notAboveZero:
      locale.text(
        en: "The amount must be above zero.", de: "Der Betrag muss größer als null sein.",
        ar: "يجب أن يكون المبلغ أكبر من صفر.")
    case .tooLarge:
      locale.text(
        en: "The amount is too large. Enter a smaller one.", de: "Der Betrag ist zu groß. Geben Sie weniger ein.",
        ar: "المبلغ كبير جدًا. أدخل مبلغًا أصغر.")
    case .anotherCurrency(let currency):
      locale.text(
        en: "That is another currency. Enter the amount in \(currency.code).",
        de: "Das ist eine andere Währung. Geben Sie den Betrag in \(currency.code) ein.",
        ar: "هذه عملة أخرى. أدخل المبلغ بعملة \(currency.code).")
    }
  }
}
