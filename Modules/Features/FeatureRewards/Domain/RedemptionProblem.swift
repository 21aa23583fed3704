enum RedemptionProblem: Error, Equatable {
  case notAllowed(minimum: Int, step: Int)
  case moreThanHeld(Int)
}
