import Primitives
import ServiceErrors

/// The session, as the API client needs it.
@MainActor
public protocol AccessTokenProviding: AnyObject {
  /// Goes up at each lock and sign-out. A call that began in one generation sends nothing in a later one.
  var generation: Int { get }
  func accessToken() async throws(ServiceError) -> Secret
  func tokenWasRefused(_ token: Secret)
  func tokenWasAccepted()
  func connectionWasUntrusted()
}
