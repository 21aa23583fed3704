/// The bank's confirmation that money has moved, or that a payment is scheduled.
public struct PaymentReceipt: Equatable, Sendable {
  public let reference: String

  public init(reference: String) { self.reference = reference }
}
