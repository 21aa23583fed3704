import DomainSession
import FeatureKit
import Observation
import SharedKernel

/// How the last sign-out went. It outlives the screen that did it.
@MainActor @Observable
final class Farewell {
  var wasRevoked: Bool?
}

@MainActor @Observable
final class SignInViewModel: ViewModel {
  enum Stage: Equatable {
    case password, code
    case browser(address: String)
  }

  private(set) var form: FormState<SignInDraft> = FormState(SignInDraft())
  let farewell: Farewell
  private(set) var stage: Stage = .password
  private let session: any SessionControlling
  @ObservationIgnored private var browserWait: Task<Void, Never>?

  init(session: any SessionControlling, farewell: Farewell) {
    self.session = session
    self.farewell = farewell
  }

  var state: SessionState { session.state }

  func appear(in host: any ScreenHost) {}

  func close() { startOver() }

  func take(_ step: SignInUseCase.Step) async {
    let signIn = SignInUseCase(session: session)
    let done: Void? = await form.attempt(clearing: \.password, \.code, \.passcode) { (draft) throws(InputError) in
      try await signIn.execute(step, draft)
    }
    guard done != nil else { return }
    (stage, farewell.wasRevoked) = (step == .password ? .code : .password, nil)
  }

  func useBrowser(farewell: String) async {
    let address = await form.attempt { (_) throws(InputError) in
      try await asking { () throws(SessionError) in try await self.session.beginBrowserSignIn(farewell: farewell) }
    }
    guard let address else { return }
    stage = .browser(address: address)
    browserWait = Task {
      await take(.browser)
      if !Task.isCancelled { stage = .password }
    }
  }

  /// The screen goes on by itself. This is for a script, which must wait.
  func waitForBrowser() async { await browserWait?.value }

  func startOver() {
    browserWait?.cancel()
    form = FormState(SignInDraft())
    stage = .password
  }

  func lock() { session.lock(because: .requested) }
}
