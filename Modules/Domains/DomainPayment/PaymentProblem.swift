import Localization
import Primitives

public enum PaymentProblem: Explainable, Equatable {
  case insufficientFunds
  case notInTheFuture
  case tooFarAhead

  public func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .insufficientFunds:
      locale.text(
        en: "The account does not have enough funds. Enter less, or choose another.",
        de: "Das Konto hat nicht genug Guthaben. Geben Sie weniger ein oder wählen Sie ein anderes.",
        ar: "الرصيد غير كافٍ. أدخل مبلغًا أقل أو اختر حسابًا آخر.")
    case .notInTheFuture:
      locale.text(
        en: "Enter a date from tomorrow on.", de: "Geben Sie ein Datum ab morgen ein.",
        ar: "أدخل تاريخًا من الغد فصاعدًا.")
    case .tooFarAhead:
      locale.text(
        en: "Enter a date within two years.", de: "Geben Sie ein Datum innerhalb von zwei Jahren ein.",
        ar: "أدخل تاريخًا خلال سنتين.")
    }
  }
}
