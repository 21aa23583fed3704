import Forms
import Localization

public enum PaymentProblem: Explainable, Equatable {
  case insufficientFunds
  case notInTheFuture
  case tooFarAhead

  public func explanation(_ locale: LocaleID) -> String {
    let strings = PaymentStrings(locale: locale.foundation)
    return switch self {
    case .insufficientFunds: strings.paymentProblemInsufficientFunds
    case .notInTheFuture: strings.paymentProblemNotInTheFuture
    case .tooFarAhead: strings.paymentProblemTooFarAhead
    }
  }
}

extension PaymentProblem: CacheDependent {
  public var mayComeFromOldData: Bool { self == .insufficientFunds }
}
