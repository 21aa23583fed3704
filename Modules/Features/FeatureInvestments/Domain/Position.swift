import DomainInvestment
import DomainMoney

struct Instrument: Decodable, Identifiable {
  /// Its symbol.
  let id: String
  let name: String
  /// One a day, oldest first. The last is the price now.
  let prices: [Money]
}

struct Holding: Decodable, Identifiable {
  let id: String
  let units: Units
  let cost: Money
}

/// An instrument, and what the customer holds of it.
struct Position: Identifiable {
  let instrument: Instrument
  let holding: Holding?

  var id: String { instrument.id }

  var performance: Performance? {
    guard let holding, let price = instrument.prices.last else { return nil }
    return try? Performance(value: holding.units.value(at: price), cost: holding.cost)
  }
}

extension [Position] {
  /// That of all holdings together, for each currency.
  var performances: [Performance] {
    let each = compactMap(\.performance)
    guard let values = try? each.map(\.value).totals(), let costs = try? each.map(\.cost).totals() else { return [] }
    return zip(values, costs).compactMap { try? Performance(value: $0, cost: $1) }
  }
}
