import DomainInvestment
import DomainMoney
import Foundation
import SharedKernel

struct Instrument: Document {
  static let shelf: Shelf<Instrument> = .feed("instruments", isShared: true)

  /// Its symbol.
  let id: String
  let name: String
  /// One a day, oldest first. The last is the price now.
  var prices: [Amount]

  /// A day's move of up to 2% either way, with a slight rise.
  mutating func move(by chance: Double) {
    let last = prices.last?.minor ?? 10_000
    prices = prices.suffix(59) + [Amount(min(max(last + last * Int64(chance * 420 - 200) / 10_000, 100), 100_000_000))]
  }
}

struct Holding: Document {
  static let shelf: Shelf<Holding> = .feed("holdings")

  /// The instrument's symbol.
  let id: String
  var units: String
  var cost: Amount
}

struct Order: Document {
  enum Side: String, Codable {
    case buy, sell
  }

  private struct Quote: Document {
    static let shelf: Shelf<Quote> = .hidden("trade-quotes")

    let id: String
    let symbol: String
    let side: Side
    let units: String
    let price: Amount
    let total: Amount
    let expiresAt: Date
  }

  private struct Request: Decodable {
    let quote: String
    let account: String
  }

  static let shelf: Shelf<Order> = .feed("orders")
  private static let tooFewUnits: Problem = Problem(
    "insufficient_units", en: "You do not hold that many units.", de: "So viele Anteile besitzen Sie nicht.",
    ar: "لا تملك هذا العدد من الوحدات.")
  private static let badSize: Problem = Problem(
    "order_size", en: "An order must be worth from 1 to 100,000 dollars.",
    de: "Ein Auftrag muss 1 bis 100.000 Dollar wert sein.", ar: "يجب أن تكون قيمة الأمر بين 1 و100,000 دولار.")

  let id: String
  let symbol: String
  let side: Side
  let units: String
  let total: Amount
  let day: Day
  var status: String = "executed"

  static let endpoints: [Endpoint] = [
    .json("GET", "/v1/trade-quote", .customer, quote), .json("POST", "/v1/orders", .operation, trade),
  ]

  private static func quote(_ call: Call) throws -> Quote {
    let symbol = try call.query("symbol")
    guard let side = Side(rawValue: try call.query("side")), let units = Units(decimalString: try call.query("units"))
    else {
      throw Problem.malformed("'side' must be buy or sell, and 'units' a decimal with up to six places.")
    }
    guard let price = try call.desk.get(symbol, in: Instrument.shelf).prices.last else { throw Problem.notFound }
    guard let total = try? units.value(at: price.money), (100...10_000_000).contains(total.minorUnits) else {
      throw badSize
    }
    let quote = Quote(
      id: call.desk.newID("quote"), symbol: symbol, side: side, units: units.decimalString, price: price,
      total: Amount(total),
      expiresAt: call.desk.now + .minutes(1))
    try call.desk.put(quote, in: Quote.shelf)
    return quote
  }

  private static func trade(_ call: Call) throws -> Receipt {
    let (body, desk) = (try call.body(Request.self), call.desk)
    guard let quote = try desk.find(body.quote, in: Quote.shelf), desk.now < quote.expiresAt else {
      throw Problem.quoteExpired
    }
    try desk.remove(quote.id, from: Quote.shelf)
    try adjustHolding(by: quote, at: desk)
    let (account, market) = (
      Party.account(body.account), Party.outside("market", name: try desk.get(quote.symbol, in: Instrument.shelf).name)
    )
    let receipt = try desk.post(
      "investment", quote.total, from: quote.side == .buy ? account : market, to: quote.side == .buy ? market : account)
    let order = Order(
      id: receipt.reference, symbol: quote.symbol, side: quote.side, units: quote.units, total: quote.total,
      day: desk.today)
    try desk.put(order, in: shelf)
    try desk.schedule(.settlement, order.id, at: desk.now + .days(2))
    try call.requireStepUp(above500: quote.total)
    return receipt
  }

  /// A sale takes its share of the cost with it.
  private static func adjustHolding(by quote: Quote, at desk: Desk) throws {
    var holding =
      try desk.find(quote.symbol, in: Holding.shelf) ?? Holding(id: quote.symbol, units: "0", cost: Amount(0))
    let held = Units(decimalString: holding.units)?.millionths ?? 0
    let traded = Units(decimalString: quote.units)?.millionths ?? 0
    let left = quote.side == .buy ? held + traded : held - traded
    guard left >= 0 else { throw tooFewUnits }
    guard left > 0 else { return try desk.remove(holding.id, from: Holding.shelf) }
    holding.cost.minor =
      quote.side == .buy
      ? holding.cost.minor + quote.total.minor : Int64(Int128(holding.cost.minor) * Int128(left) / Int128(held))
    holding.units = Units(millionths: left).decimalString
    try desk.put(holding, in: Holding.shelf)
  }
}

extension Desk {
  func movePrices() throws {
    for instrument in try all(Instrument.shelf) {
      try update(instrument.id, in: Instrument.shelf) { $0.move(by: bank.entropy.fraction()) }
    }
    try schedule(.prices, "", at: now + .days(1))
  }
}
