import Foundation

/// One posted payment, as `bank-sandbox ledger` prints it.
public struct Posting: Codable, Sendable {
  public let reference: String
  public let kind: String
  public let amount: String
  public let currency: String
  public let from: String
  public let to: String
  let customer: String
  /// The idempotency key of the operation that made it, if one did.
  public let key: String?
  public let note: String?
  public let at: Date
}
