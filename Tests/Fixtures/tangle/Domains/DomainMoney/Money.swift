public struct Money: Equatable, Sendable {
  public let cents: Int

  public init(cents: Int) { self.cents = cents }
}
