import DomainMoney
import Foundation
import Primitives

/// The bank's word that money has moved, or that a payment is scheduled.
public struct PaymentReceipt: Decodable, Equatable, Sendable {
  public let reference: String

  public init(reference: String) { self.reference = reference }
}

/// A payment that the bank will make on a later day.
public struct ScheduledPayment: SelfRedacting, Decodable, Equatable, Identifiable, Sendable {
  public enum Status: String, OpenEnum {
    /// `missed` is a single payment that the account could not cover.
    case active, missed, unknown
  }

  public let id: String
  public let recipient: String
  public let amount: Money
  public let frequency: Schedule.Frequency
  public let next: Day
  public let status: Status

  public init(id: String, recipient: String, amount: Money, frequency: Schedule.Frequency, next: Day, status: Status) {
    self.id = id
    self.recipient = recipient
    self.amount = amount
    self.frequency = frequency
    self.next = next
    self.status = status
  }
}

extension Money {
  /// Whether the bank will ask for a second factor. It decides for itself; the app only says so beforehand.
  public var needsStepUp: Bool { decimal > 500 }
}
