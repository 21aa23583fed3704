extension Instrument {
  init(_ wire: API.Instrument) {
    self.init(id: wire.id, name: wire.name, prices: wire.prices)
  }
}

extension Holding {
  init(_ wire: API.Holding) {
    self.init(units: wire.units, cost: wire.cost)
  }
}

extension TradeQuote {
  init(_ wire: API.TradeQuote) {
    self.init(
      id: wire.id,
      units: wire.units,
      price: wire.price,
      total: wire.total,
      expiresAt: wire.expiresAt)
  }
}

extension TradeOrder {
  init(_ wire: API.Order) {
    self.init(
      id: wire.id,
      symbol: wire.symbol,
      side: TradeSide(rawValue: wire.side.rawValue) ?? .unknown,
      units: wire.units,
      total: wire.total,
      day: wire.day,
      status: Status(rawValue: wire.status.rawValue) ?? .unknown)
  }
}
