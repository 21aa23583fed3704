import Foundation
import ServiceErrors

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
