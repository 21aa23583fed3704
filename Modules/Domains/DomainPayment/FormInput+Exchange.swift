import DomainAccount
import DomainMoney
import Forms
import Localization
import ServiceErrors

/// The checks of a form whose money may change its currency.
extension FormInput {
  /// An amount in either currency. A typed code or symbol, as in `€50`, wins over the side that is chosen.
  public func amount(
    _ draft: KeyPath<Draft, AmountDraft>,
    sending: Currency,
    receiving: Currency,
    locale: LocaleID
  ) throws(InputError) -> Money {
    let isReceived = try choice(draft.appending(path: \.side), of: AmountDraft.Side.self) == .received
    let chosen = isReceived ? receiving : sending
    let other = isReceived ? sending : receiving
    return try parse(draft.appending(path: \.text)) { (typed) throws(AmountError) in
      do throws(AmountError) {
        return try Money(typed: typed, chosen, locale: locale)
      } catch {
        guard error == .anotherCurrency(chosen) else { throw error }
        return try Money(typed: typed, other, locale: locale)
      }
    }
  }

  /// Fetches a quote, and checks that it is for this amount and that the account covers it with its fee.
  @MainActor
  public func quote(
    for amount: Money, from account: Account, at field: Field,
    fetch: @MainActor () async throws(ServiceError) -> ExchangeQuote
  ) async throws(InputError) -> ExchangeQuote {
    let quote = try await mapToFormError(fetch)
    let exchange = quote.exchange
    guard exchange.sent == amount || exchange.received == amount else {
      throw InputError(ServiceError.unreadableReply)
    }
    try checkFunds(of: account, for: exchange.total ?? exchange.sent, at: field)
    return quote
  }
}
