extension Offer {
  init(_ wire: API.Offer) {
    self.init(
      id: wire.id,
      merchant: wire.merchant,
      multiplier: wire.multiplier,
      lastDay: wire.lastDay,
      isActive: wire.isActive)
  }
}
