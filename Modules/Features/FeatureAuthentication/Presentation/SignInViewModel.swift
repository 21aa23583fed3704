import BankScreens
import DomainSession
import Observation

@MainActor @Observable
final class SignInViewModel: ViewModel {
  /// How far a sign-in has come.
  enum Stage: Equatable {
    case password, code
    case browser(url: String)
  }

  let lastSignOut: SignOutResult
  private(set) var form: FormState<SignInDraft> = FormState(SignInDraft())
  private(set) var stage: Stage = .password
  private let session: any SessionControlling
  @ObservationIgnored private var browserTask: Task<Void, Never>?

  init(session: any SessionControlling, lastSignOut: SignOutResult) {
    self.session = session
    self.lastSignOut = lastSignOut
  }

  var state: SessionState { session.state }
  var needsBetterPasscode: Bool { session.needsBetterPasscode }
  var offersPassword: Bool { session.offersPasswordSignIn }

  func appear(in host: any ScreenHost) {
    switch state {
    case .signedOut, .signInNeeded: host.work.start { [session] in await session.discoverSignInMethods() }
    default: break
    }
  }

  func close() {
    startOver()
  }

  func signIn() async {
    await submit(SignInWithPasswordUseCase(session: session).execute, then: .code)
  }

  func verifyCode() async {
    await submit(VerifyCodeUseCase(session: session).execute)
    let error = form.problem?.cause as? SessionError
    if case .signIn(let problem) = error, !problem.isTemporary {
      session.cancelSignIn()
      stage = .password
    }
  }

  func choosePasscode() async {
    await submit(ChoosePasscodeUseCase(session: session).execute)
  }

  func replacePasscode() async {
    await submit(ReplacePasscodeUseCase(session: session).execute)
  }

  func unlock() async {
    await submit(UnlockUseCase(session: session).execute)
  }

  func lock() {
    session.lock(because: .requested)
  }

  func useBrowser(closingMessage: String) async {
    let begin = BeginBrowserSignInUseCase(session: session)
    let finish = FinishBrowserSignInUseCase(session: session)
    let url = await form.attempt { (_) throws(InputError) in
      try await begin.execute(closingMessage: closingMessage)
    }
    guard let url else { return }
    stage = .browser(url: url)
    browserTask = Task {
      await submit { (_) throws(InputError) in try await finish.execute() }
      if !Task.isCancelled { stage = .password }
    }
  }

  /// The screen moves on by itself. This is for a script, which has to wait for that.
  func waitForBrowser() async {
    await browserTask?.value
  }

  func startOver() {
    browserTask?.cancel()
    session.cancelSignIn()
    form = FormState(SignInDraft())
    stage = .password
  }

  /// Clears the secrets whether or not the work succeeds.
  private func submit(
    _ work: @MainActor (SignInDraft) async throws(InputError) -> Void,
    then next: Stage = .password
  ) async {
    let success: Void? = await form.attempt(clearing: \.password, \.code, \.passcode, \.currentPasscode, work: work)
    guard success != nil else { return }
    stage = next
    lastSignOut.wasRevoked = nil
  }
}
