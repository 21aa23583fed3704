import BankScreens
import CoreBackend
import DomainSession

/// Signing in, unlocking, resetting a password and signing out.
public struct AuthenticationFeature: Feature {
  public struct Dependencies {
    let backend: Backend
    let session: any SessionControlling
    let operations: any PendingOperations

    public init(backend: Backend, session: any SessionControlling, operations: any PendingOperations) {
      self.backend = backend
      self.session = session
      self.operations = operations
    }
  }

  public let id: String = "authentication"
  public let flag: Flag = Flag("authentication", isOnByDefault: true)
  public let tab: Tab? = Tab(\AuthenticationStrings.session, .lock)
  public let routes: [Route]

  public init(dependencies: Dependencies) {
    let coordinator = AuthenticationCoordinator(
      session: dependencies.session,
      operations: dependencies.operations,
      resets: BankPasswordResetRepository(backend: dependencies.backend)
    )
    routes = coordinator.routes
  }
}
