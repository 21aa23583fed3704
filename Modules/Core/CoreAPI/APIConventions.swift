/// The ways in which one bank's HTTP API differs from another's. They are applied as a request leaves, so nothing
/// that is stored depends on them.
public struct APIConventions: Sendable {
  /// The base path of the contract and of the sandbox.
  static let standardBasePath: String = "/v1"

  /// What stands between the address and each resource. It is empty, or starts with a slash and ends without one.
  public var basePath: String = standardBasePath
  /// Whether Idempotency-Key is sent in quotes, as the IETF draft has it. Most APIs take it bare.
  public var quotesIdempotencyKey: Bool = false

  public init() {}
}
