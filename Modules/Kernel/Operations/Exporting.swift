import Foundation
import ServiceErrors

/// Saves a document where the person can take it away. It is not sealed, so it never goes in the app's own storage.
public protocol Exporting: Sendable {
  /// Never overwrites. Returns where the document went.
  func export(_ document: Data, named name: String) throws(ServiceError) -> String
}
