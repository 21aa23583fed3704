import DomainInvestment
import DomainMoney

/// An instrument, and what the customer holds of it.
struct Position: Identifiable {
  let instrument: Instrument
  let holding: Holding?

  var id: String { instrument.id }

  /// Nil if nothing is held, or if the bank's figures cannot be added up.
  var performance: Performance? {
    guard let holding, let price = instrument.prices.last else { return nil }
    return try? Performance(value: holding.units.value(at: price), cost: holding.cost)
  }
}

extension [Position] {
  /// How many holdings `totalPerformances` leaves out.
  var unvaluedCount: Int {
    let held = filter { $0.holding != nil }
    return totalPerformances.isEmpty ? held.count : held.count { $0.performance == nil }
  }

  /// The performance of all holdings together, for each currency. It is empty if a sum is too large to hold.
  var totalPerformances: [Performance] {
    let performances = compactMap(\.performance)
    guard let values = try? performances.map(\.value).totals(),
      let costs = try? performances.map(\.cost).totals()
    else { return [] }
    return zip(values, costs).compactMap { try? Performance(value: $0, cost: $1) }
  }
}
