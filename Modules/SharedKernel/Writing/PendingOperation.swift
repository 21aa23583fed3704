import Foundation

/// What the list of pending operations shows of one, besides its kind.
public struct OperationLabel: SelfRedacting, Codable, Equatable, Sendable {
  public var subject: String?
  /// A decimal string and the code of its unit.
  public var figure: String?
  public var unit: String?

  public init(_ subject: String? = nil) { self.subject = subject }
}

/// An operation that has not ended, or whose end the person has not seen.
public struct PendingOperation: Equatable, Identifiable, Sendable {
  public enum State: Codable, Equatable, Sendable {
    case queued
    case unknown
    case done
    case failed(ServiceError)

    public var hasEnded: Bool { self != .queued && self != .unknown }
  }

  public let id: String
  public let kind: String
  public let label: OperationLabel
  public let createdAt: Date
  public let state: State

  public init(id: String, kind: String, label: OperationLabel, createdAt: Date, state: State) {
    self.id = id
    self.kind = kind
    self.label = label
    self.createdAt = createdAt
    self.state = state
  }
}

/// The outbox, as screens see it.
@MainActor
public protocol PendingOperations {
  /// Oldest first. A refresh sends what is queued and settles what is unknown.
  var pending: LiveQuery<[PendingOperation]> { get }
  /// Stops an operation if the bank has not done it. Either way its end stays listed.
  func cancel(_ id: String) async throws(ServiceError)
  /// Takes an ended operation off the list.
  func dismiss(_ id: String) throws(ServiceError)
}
