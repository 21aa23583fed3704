import BankKernel
import DomainAccount
import DomainInvestment
import DomainMoney
import DomainPayment

/// Gets a quote for a purchase or a sale, and proposes the order.
struct TradeUseCase: FormUseCase {
  struct Source {
    let position: Position
    let accounts: [Account]
  }

  let repository: any InvestmentRepository
  let side: TradeSide

  func execute(
    _ draft: TradeDraft, given source: Source, _ context: InputContext
  ) async throws(InputError) -> Proposal<Trade, PaymentReceipt> {
    let input = FormInput(draft)
    let units = try input.parse(\.units) { (typed) throws(AmountError) in
      try Units(typed: typed, locale: context.locale)
    }
    let held = source.position.holding?.units ?? Units(millionths: 0)
    guard side == .buy || units <= held else {
      throw input.error(TradeProblem.moreThanHeld(held), at: \.units)
    }
    let instrument = source.position.instrument
    let quote = try await mapToFormError { () throws(ServiceError) in
      try await repository.quote(side, units, of: instrument)
    }
    let account = try input.account(\.account, among: source.accounts, in: quote.total.currency)
    if side == .buy {
      try input.checkFunds(of: account, for: quote.total, at: \.units)
    }
    let trade = Trade(side: side, instrument: instrument, account: account, quote: quote)
    return Proposal(trade, repository.place(trade))
  }
}
