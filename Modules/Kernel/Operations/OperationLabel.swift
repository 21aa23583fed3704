import Primitives

/// What the list of pending operations shows of one, besides its kind.
public struct OperationLabel: SelfRedacting, Codable, Equatable, Sendable {
  public var subject: String?
  /// A decimal string and the code of its unit.
  public var figure: String?
  public var unit: String?

  public init(_ subject: String? = nil) { self.subject = subject }
}
