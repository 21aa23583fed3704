import CoreAPI
import CoreHTTP
import Foundation
import Operations

/// What differs between banks in how a write ends. It only reads and builds messages, and the outbox sends them.
protocol OperationResolving: Sendable {
  /// How long the bank remembers a key. Nil if it never forgets one.
  var keyLifetime: TimeInterval? { get }
  /// What a response says about the key.
  func result(of response: HTTPResponse) -> SendResult
  /// What can resolve an entry that may have arrived, while the bank still remembers its key.
  func remedy(for entry: OutboxEntry) -> PendingOperation.Remedy
  /// The request whose response says how a write ended.
  func resolvingRequest(for write: APIRequest, key: String) -> APIRequest
}

extension OperationDialect {
  var resolver: any OperationResolving {
    switch self {
    case .settle: SettleResolver()
    case .replay(let keyLifetime): ReplayResolver(keyLifetime: keyLifetime)
    }
  }
}
