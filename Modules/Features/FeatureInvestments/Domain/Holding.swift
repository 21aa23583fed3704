import DomainInvestment
import DomainMoney

/// How much of an instrument the customer owns, and what that cost.
struct Holding {
  let units: Units
  let cost: Money
}
