import DomainInvestment
import Foundation
import Primitives

struct InvestmentsProduct: Product {
  let endpoints: [Endpoint] = InvestmentEndpoints.all
  let sharedFeeds: [String] = [API.Instrument.collection.name]
  let jobs: [Job] = [.settlement, .prices]

  func seed(_ store: CustomerStore, account: API.Account, using random: inout SeededGenerator) throws {
    try store.seedInvestments(using: &random)
  }

  func handle(_ event: BankEvent, in store: CustomerStore) throws {
    if case .closing = event { try store.sellEverything() }
  }
}

extension Job {
  static let settlement: Job = Job("settlement") { store, id in try store.settleOrder(id) }
  static let prices: Job = Job("prices") { store, _ in try store.movePrices() }
}

extension CustomerStore {
  fileprivate func seedInvestments(using random: inout SeededGenerator) throws {
    let funds: [(symbol: String, name: String, cents: Int64, millionths: Int64)] = [
      ("WRLD", "World Equity Fund", 11_240, 25_500_000),
      ("BOND", "Government Bond Fund", 4875, 40_000_000),
      ("CLEN", "Clean Energy Fund", 2310, 0),
    ]
    for fund in funds {
      let price = Amount(fund.cents)
      var instrument = API.Instrument(id: fund.symbol, name: fund.name, prices: [price])
      for _ in 1..<60 { instrument.addPrice(using: .random(in: 0..<1, using: &random)) }
      try put(instrument, in: API.Instrument.collection)
      guard fund.millionths > 0 else { continue }
      let units = Units(millionths: fund.millionths)
      let cost = Amount(try units.value(at: price.money))
      let holding = API.Holding(id: fund.symbol, units: units.decimalString, cost: cost)
      try put(holding, in: API.Holding.collection)
    }
    try store(of: "").schedule(.prices, "", at: now + .days(1))
  }

  /// At today's prices, into the first account.
  fileprivate func sellEverything() throws {
    guard let account = try all(API.Account.collection).first else { return }
    for holding in try all(API.Holding.collection) {
      let instrument = try get(holding.id, in: API.Instrument.collection)
      let units = try Units(decimalString: holding.units).stored(as: "units")
      let price = try instrument.prices.last.stored(as: "prices")
      let value = Amount(try units.value(at: price.money))
      guard value.minorUnits > 0 else { continue }
      let market = Party.bank("market", name: instrument.name)
      try post("investment", value, from: market, to: .account(account.id))
    }
  }
}
