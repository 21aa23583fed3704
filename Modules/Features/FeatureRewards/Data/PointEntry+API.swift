extension PointEntry {
  init(_ wire: API.PointEntry) {
    self.init(day: wire.day, merchant: wire.merchant, points: wire.points)
  }
}
