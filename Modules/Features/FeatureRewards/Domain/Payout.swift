import DomainAccount
import DomainMoney
import DomainRewards

/// Points to be paid into an account as money.
struct Payout {
  let points: Int
  let account: Account

  var value: Money { Redemption.value(of: points, in: account.currency) }
}
