import BankKernel

extension PaymentsStrings: CatalogStrings {}

extension PaymentsProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = PaymentsStrings(locale: locale)
    return switch self {
    case .knownIBAN(let name): strings.paymentsProblemKnownIBAN(name)
    case .abroadIsImmediate: strings.paymentsProblemAbroadIsImmediate
    case .billIsPaid: strings.paymentsProblemBillIsPaid
    }
  }
}
