import DomainMoney

/// A fund that the bank trades in.
struct Instrument: Identifiable {
  /// Its symbol.
  let id: String
  let name: String
  /// One a day, oldest first. The last is the price now.
  let prices: [Money]
}
