import DomainMoney
import Foundation

enum LoanProblem: Error, Equatable {
  case moreThanOwed(Money)
  case amountOutside(ClosedRange<Decimal>)
  case termOutside(ClosedRange<Int>)
}
