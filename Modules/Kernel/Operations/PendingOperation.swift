import Foundation
import ServiceErrors

/// An operation that has not ended, or whose end the customer has not seen.
public struct PendingOperation: Equatable, Identifiable, Sendable {
  public enum State: Codable, Equatable, Sendable {
    case queued
    case unknown
    case done
    case failed(ServiceError)

    public var hasEnded: Bool { self != .queued && self != .unknown }
  }

  /// What can resolve an unknown outcome.
  public enum Remedy: Equatable, Sendable {
    /// The app asks the bank how it ended, which never pays.
    case settle
    /// It must be sent again with the same key, which pays now if the bank never got it.
    case resend
    /// Nothing can resolve it. It is never sent again, and only the customer's history shows whether it happened.
    case checkHistory
  }

  /// What the bank's success means for the customer. The raw values are stored.
  public enum Completion: String, Codable, Sendable {
    /// What the customer asked for has happened.
    case carriedOut
    /// It happens on a later day.
    case scheduled
    /// The bank has the request, and decides or carries it out by itself.
    case submitted
    /// The bank has answered 202: it has the request, and has not carried it out yet.
    case accepted
  }

  public let id: String
  public let kind: String
  public let label: OperationLabel
  public let createdAt: Date
  public let state: State
  public let completion: Completion
  public let remedy: Remedy
  /// Why the bank rejected a later attempt, while the outcome of an earlier one is unknown.
  public let lastRefusal: ServiceError?
  /// Whether it is sent until the bank has it. It can be neither cancelled nor discarded.
  public let isPersistent: Bool

  public init(
    id: String,
    kind: String,
    label: OperationLabel,
    createdAt: Date,
    state: State,
    completion: Completion = .carriedOut,
    remedy: Remedy = .settle,
    lastRefusal: ServiceError? = nil,
    isPersistent: Bool = false
  ) {
    self.id = id
    self.kind = kind
    self.label = label
    self.createdAt = createdAt
    self.state = state
    self.completion = completion
    self.remedy = remedy
    self.lastRefusal = lastRefusal
    self.isPersistent = isPersistent
  }

  /// Whether the app still works on it. An open operation can be cancelled, and any other can be dismissed.
  public var isOpen: Bool { !state.hasEnded && remedy != .checkHistory }
}
