import DomainInvestment

enum TradeProblem: Error, Equatable {
  case moreThanHeld(Units)
}
