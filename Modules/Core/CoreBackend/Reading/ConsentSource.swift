import ServiceErrors

/// Tells telemetry what the customer has agreed to. The feature that keeps consents provides it.
@MainActor
public struct ConsentSource {
  /// The source of an app that keeps no consents: nothing is agreed to.
  public static let nothingGiven: ConsentSource = ConsentSource(feeds: []) { _ in false }

  /// The feeds that the answer comes from. They are synced even while their feature is switched off,
  /// so that a consent which is withdrawn on another device still counts here.
  public let feeds: [AnyFeed]
  /// A failure is logged, and counts as no consent.
  public let isGiven: @MainActor (_ purpose: String) throws(ServiceError) -> Bool
  /// Whether the customer has pressed to withdraw it, and the feeds do not show that yet. A failure counts as yes.
  public let isBeingWithdrawn: @MainActor (_ purpose: String) throws(ServiceError) -> Bool
  /// Whether the words that ask for the `diagnostics` consent name traces. If they do not, no span is kept.
  public var coversTraces: Bool = true
  /// Whether this customer gave the `diagnostics` consent under such words, and not older ones. A failure counts as no.
  public var wasGivenForTraces: @MainActor () throws(ServiceError) -> Bool = { true }
  /// Withdraws every consent, and returns whether that is stored. It is called if waiting withdrawals may have been
  /// lost, and no consent counts until it has returned true.
  public var withdrawAll: @MainActor () async -> Bool = { false }
  /// Recognizes a withdrawal that an earlier release has left in the outbox, so that it too is sent until the bank has it.
  public var isWithdrawal: @MainActor (WriteRequest) -> Bool = { _ in false }

  public init(
    feeds: [AnyFeed],
    isGiven: @escaping @MainActor (_ purpose: String) throws(ServiceError) -> Bool,
    isBeingWithdrawn: @escaping @MainActor (_ purpose: String) throws(ServiceError) -> Bool = { _ in false }
  ) {
    self.feeds = feeds
    self.isGiven = isGiven
    self.isBeingWithdrawn = isBeingWithdrawn
  }
}
