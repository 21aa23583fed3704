import DomainInvestment
import DomainMoney
import Foundation
import Primitives

extension API.Instrument: Document {
  static let collection: DocumentCollection<Self> = .feed("instruments", isShared: true)

  /// Adds a day's price, which is up to 2% above or below the last, with a slight rise on average.
  ///
  /// - Parameter fraction: A random number from 0 to 1.
  mutating func addPrice(using fraction: Double) {
    let last = prices.last?.minorUnits ?? 10_000
    let basisPoints = Int64(fraction * 420 - 200)
    let moved = last + last * basisPoints / 10_000
    prices = prices.suffix(59) + [Amount(min(max(moved, 100), 100_000_000))]
  }
}

extension API.Holding: Document {
  static let collection: DocumentCollection<Self> = .feed("holdings")
}

extension API.Order: Document {
  static let collection: DocumentCollection<Self> = .feed("orders")
}

extension API.TradeQuote: Document {
  static let collection: DocumentCollection<Self> = .hidden("trade-quotes")
}

enum InvestmentEndpoints {
  static let all: [Endpoint] = [
    .json("GET", "/v1/trade-quote", .customer, quote),
    .json("POST", "/v1/orders", .operation, placeOrder),
  ]

  /// In cents.
  private static let orderSizes: ClosedRange<Int64> = 100...10_000_000

  private static func quote(_ call: APICall) throws -> API.TradeQuote {
    let store = call.store
    let symbol = try call.query("symbol")
    let side = API.Side(rawValue: try call.query("side"))
    guard API.Side.allCases.contains(side),
      let units = Units(decimalString: try call.query("units"))
    else {
      throw Problem.malformed(
        "'side' must be buy or sell, and 'units' a decimal with up to six places.")
    }
    let instrument = try store.get(symbol, in: API.Instrument.collection)
    guard let price = instrument.prices.last else { throw Problem.notFound }
    // A value that overflows is too large an order as well.
    guard let total = try? units.value(at: price.money),
      orderSizes.contains(total.minorUnits)
    else { throw Problem.badOrderSize }
    let quote = API.TradeQuote(
      id: store.newID("quote"),
      symbol: symbol,
      side: side,
      units: units.decimalString,
      price: price,
      total: Amount(total),
      expiresAt: store.now + .minutes(1))
    try store.put(quote, in: API.TradeQuote.collection)
    return quote
  }

  private static func placeOrder(_ call: APICall) throws -> API.Receipt {
    let store = call.store
    let request = try call.body(API.PlaceOrderRequest.self)
    guard let quote = try store.find(request.quote, in: API.TradeQuote.collection),
      store.now < quote.expiresAt
    else { throw Problem.quoteExpired }
    try store.remove(quote.id, from: API.TradeQuote.collection)
    try adjustHolding(by: quote, in: store)

    let symbol = try quote.symbol.stored(as: "symbol")
    let instrument = try store.get(symbol, in: API.Instrument.collection)
    let account = Party.account(request.account)
    let market = Party.bank("market", name: instrument.name)
    let receipt = try store.post(
      "investment", quote.total,
      from: quote.side == .buy ? account : market,
      to: quote.side == .buy ? market : account)
    let order = API.Order(
      id: receipt.reference,
      symbol: symbol,
      side: try quote.side.stored(as: "side"),
      units: quote.units,
      total: quote.total,
      day: store.today,
      status: .executed)
    try store.put(order, in: API.Order.collection)
    try store.schedule(.settlement, order.id, at: store.now + .days(2))
    try call.requireStepUp(ifLarge: quote.total)
    return receipt
  }

  private static func adjustHolding(by quote: API.TradeQuote, in store: CustomerStore) throws {
    let symbol = try quote.symbol.stored(as: "symbol")
    let empty = API.Holding(id: symbol, units: "0", cost: Amount(0))
    var holding = try store.find(symbol, in: API.Holding.collection) ?? empty
    let held = Units(decimalString: holding.units)?.millionths ?? 0
    let traded = Units(decimalString: quote.units)?.millionths ?? 0
    let left = quote.side == .buy ? held + traded : held - traded
    guard left >= 0 else { throw Problem.insufficientUnits }
    guard left > 0 else { return try store.remove(holding.id, from: API.Holding.collection) }
    if quote.side == .buy {
      holding.cost.minorUnits += quote.total.minorUnits
    } else {
      // A sale takes its share of the cost with it.
      let cost = Int128(holding.cost.minorUnits)
      holding.cost.minorUnits = Int64(cost * Int128(left) / Int128(held))
    }
    holding.units = Units(millionths: left).decimalString
    try store.put(holding, in: API.Holding.collection)
  }
}

extension CustomerStore {
  func settleOrder(_ id: String) throws {
    try update(id, in: API.Order.collection) { $0.status = .settled }
  }

  func movePrices() throws {
    for var instrument in try all(API.Instrument.collection) {
      instrument.addPrice(using: bank.entropy.fraction())
      try put(instrument, in: API.Instrument.collection)
    }
    try schedule(.prices, "", at: now + .days(1))
  }
}

extension Problem {
  fileprivate static let insufficientUnits: Problem = Problem(
    "insufficient_units",
    en: "You do not hold that many units.",
    de: "So viele Anteile besitzen Sie nicht.",
    ar: "لا تملك هذا العدد من الوحدات.")
  fileprivate static let badOrderSize: Problem = Problem(
    "order_size",
    en: "An order must be worth from 1 to 100,000 dollars.",
    de: "Ein Auftrag muss 1 bis 100.000 Dollar wert sein.",
    ar: "يجب أن تكون قيمة الأمر بين 1 و100,000 دولار.")
}
