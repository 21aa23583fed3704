import DomainMoney

/// What the bank lends at today.
struct LoanOffer {
  let annualRate: Ratio
}
