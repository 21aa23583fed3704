import BankKernel

enum RedemptionProblem: Error, Equatable {
  case notAllowed(minimum: Int, step: Int)
  case moreThanHeld(Int)
}

extension RedemptionProblem: CacheDependent {
  var mayComeFromOldData: Bool {
    if case .moreThanHeld = self { true } else { false }
  }
}
