import Foundation

enum CardProblem: Error, Equatable {
  case paymentAboveDay
  case aboveCeiling(Decimal)
  case easyPIN
  case differentPINs
}
