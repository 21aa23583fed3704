import Foundation
import Primitives

/// The request of a write. The outbox stores it, so its property names are part of the stored format.
public struct WriteRequest: SelfRedacting, Codable, Equatable, Sendable {
  public let kind: String
  public let method: String
  public let path: [String]
  public let body: Data
  /// The `If-Match` header of an edit that names its version.
  public package(set) var ifMatch: String?

  /// A POST adds something, and any other method overwrites what is at its path.
  package var defaultObject: String? {
    method == "POST" ? nil : path.joined(separator: "/")
  }
}
