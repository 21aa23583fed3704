import DomainSession
import FeatureKit
import SharedKernel

@MainActor
struct AuthenticationCoordinator {
  let session: any SessionControlling
  let operations: any PendingOperations
  let resets: any PasswordResetRepository

  var routes: [Route] {
    let farewell = Farewell()
    return [
      Route("authentication", needsSession: false) { _ in
        Scene(SignInViewModel(session: session, farewell: farewell), SignInView.gate)
      },
      Route("authentication/reset", needsSession: false) { _ in
        Scene(ResetViewModel(ResetPasswordUseCase(repository: resets)), ResetView.reset)
      },
      Route("authentication/sign-out") { _ in Scene(leaving(operations.pending, farewell), SignOutView.signOut) },
      Route("authentication/erase", needsSession: false) { _ in
        Scene(leaving(.constant([]), farewell), SignOutView.erase)
      },
    ]
  }

  private func leaving(_ pending: LiveQuery<[PendingOperation]>, _ farewell: Farewell) -> SignOutViewModel {
    let signOut = SignOutUseCase(session: session, operations: operations)
    return ActionViewModel(pending.map { $0.count { !$0.state.hasEnded } }) { choice in
      .direct(needsNetwork: false) { () throws(ServiceError) in
        farewell.wasRevoked = try await signOut.execute(choice)
        return Nothing()
      }
    }
  }
}
