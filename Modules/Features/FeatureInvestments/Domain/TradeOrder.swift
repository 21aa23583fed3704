import BankKernel
import DomainInvestment
import DomainMoney

/// An order that the bank has executed.
struct TradeOrder: Identifiable {
  enum Status: String {
    case executed, settled, unknown
  }

  let id: String
  let symbol: String
  let side: TradeSide
  let units: Units
  let total: Money
  let day: Day
  let status: Status
}
