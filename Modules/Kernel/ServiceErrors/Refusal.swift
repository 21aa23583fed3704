import Primitives

/// The bank's reason for rejecting a request.
public struct Refusal: SelfRedacting, Codable, Equatable, Sendable {
  public let code: String
  /// In the language of the request. It may name people and amounts.
  public let detail: String

  public init(code: String, detail: String) {
    self.code = code
    self.detail = detail
  }
}
