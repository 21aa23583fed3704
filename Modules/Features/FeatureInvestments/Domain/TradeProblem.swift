import BankKernel
import DomainInvestment

enum TradeProblem: Error, Equatable {
  case moreThanHeld(Units)
}

extension TradeProblem: CacheDependent {
  var mayComeFromOldData: Bool {
    if case .moreThanHeld = self { true } else { false }
  }
}
