import BankScreens
import DomainSession

struct AuthenticationCoordinator: FeatureCoordinator {
  let session: any SessionControlling
  let operations: any PendingOperations
  let resets: any PasswordResetRepository
  let lastSignOut: SignOutResult = SignOutResult()

  func scene(for route: AuthenticationRoute) -> Scene {
    switch route {
    case .signIn:
      Scene(SignInViewModel(session: session, lastSignOut: lastSignOut), SignInView.session)
    case .resetPassword:
      Scene(ResetViewModel(repository: resets, session: session), ResetView.reset)
    case .signOut:
      Scene(signOutModel(pending: operations.unfinished), SignOutView.signOut)
    case .eraseDevice:
      // The app is locked here, so its outbox cannot be read.
      Scene(signOutModel(pending: .constant([])), SignOutView.erase)
    }
  }

  private func signOutModel(pending: LiveQuery<[PendingOperation]>) -> SignOutViewModel {
    let useCase = SignOutUseCase(session: session, operations: operations)
    // With nothing pending, the screen still has its button.
    let isEmpty = { (_: [PendingOperation]) in false }
    return ActionViewModel(pending, isEmpty: isEmpty) { choice in
      .direct(needsNetwork: false) { () throws(ServiceError) in
        lastSignOut.wasRevoked = try await useCase.execute(choice)
        return Nothing()
      }
    }
  }
}
