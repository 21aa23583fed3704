import DomainAccount

/// An order to place, on a quote.
struct Trade {
  let side: TradeSide
  let instrument: Instrument
  let account: Account
  let quote: TradeQuote
}
