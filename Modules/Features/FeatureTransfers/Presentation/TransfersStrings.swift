import BankKernel

extension TransfersStrings: CatalogStrings {}

extension TransferProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    let strings = TransfersStrings(locale: locale)
    return switch self {
    case .sameAccount: strings.transferProblemSameAccount
    case .exchangeIsImmediate: strings.transferProblemExchangeIsImmediate
    }
  }
}
