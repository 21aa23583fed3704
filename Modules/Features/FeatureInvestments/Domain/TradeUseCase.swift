import DomainAccount
import DomainInvestment
import DomainMoney
import DomainPayment
import SharedKernel

struct TradeDraft {
  var account: String
  var units: String = ""
}

enum TradeProblem: Error {
  case moreThanHeld(Units)
}

struct TradeUseCase: FormUseCase {
  let repository: any InvestmentRepository
  let side: Side

  func execute(_ draft: TradeDraft, given source: (position: Position, accounts: [Account]), _ context: InputContext)
    async throws(InputError) -> Proposal<Trade, PaymentReceipt>
  {
    let units = try checking("units") { () throws(AmountError) in try Units(typed: draft.units, locale: context.locale)
    }
    let held = source.position.holding?.units ?? Units(millionths: 0)
    guard side == .buy || units <= held else { throw InputError(TradeProblem.moreThanHeld(held), at: "units") }
    let instrument = source.position.instrument
    let quote = try await asking { () throws(ServiceError) in try await repository.quote(side, units, of: instrument) }
    let account = try Input.account(draft.account, among: source.accounts, in: quote.total.currency, at: "account")
    if side == .buy { try account.requireFunds(for: quote.total, at: "units") }
    let trade = Trade(side: side, instrument: instrument, account: account, quote: quote)
    return Proposal(trade, repository.place(trade))
  }
}
