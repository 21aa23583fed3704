import DomainAccount
import DomainMoney
import DomainPayment
import DomainRewards
import SharedKernel

struct RedemptionDraft {
  var points: String
  var account: String
}

struct Payout {
  let points: Int
  let account: Account

  var value: Money { Redemption.value(of: points, in: account.currency) }
}

enum RedemptionProblem: Error {
  case notAllowed(minimum: Int, step: Int)
  case moreThanHeld(Int)
}

struct RedeemUseCase: FormUseCase {
  let repository: any RewardsRepository

  func execute(_ draft: RedemptionDraft, given source: (balance: Int, accounts: [Account]), _ context: InputContext)
    throws(InputError) -> Proposal<Payout, PaymentReceipt>
  {
    let points = Int(
      clamping: try checking("points") { () throws(AmountError) in
        try NumberReader(locale: context.locale, decimals: 0).read(draft.points)
      })
    guard Redemption.isAllowed(points) else {
      throw InputError(RedemptionProblem.notAllowed(minimum: Redemption.minimum, step: Redemption.step), at: "points")
    }
    guard points <= source.balance else {
      throw InputError(RedemptionProblem.moreThanHeld(source.balance), at: "points")
    }
    let payout = Payout(
      points: points, account: try Input.account(draft.account, among: source.accounts, in: .usd, at: "account"))
    return Proposal(payout, repository.send(payout))
  }
}
