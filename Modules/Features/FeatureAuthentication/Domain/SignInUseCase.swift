import DomainSession
import SharedKernel

struct SignInDraft: SelfRedacting {
  var username: String = ""
  var password: String = ""
  var stay: String = Switch.off.rawValue
  var code: String = ""
  var passcode: String = ""
}

/// One step on the way from a stranger to an unlocked app.
@MainActor
struct SignInUseCase {
  enum Step {
    case password, code, browser, choosePasscode, unlock
  }

  let session: any SessionControlling

  func execute(_ step: Step, _ draft: SignInDraft) async throws(InputError) {
    switch step {
    case .password:
      let username = try Input.text(draft.username.normalizedForInput, at: "username", limit: 64)
      let password = try Input.knownSecret(draft.password, at: "password")
      try await asking { () throws(SessionError) in
        try await session.signIn(
          username: username, password: password, staysSignedIn: Switch(rawValue: draft.stay) == .on)
      }
    case .code:
      let code = try Input.digits(draft.code, count: 6, at: "code")
      try await asking(at: "code") { () throws(SessionError) in try await session.verify(code: code) }
    case .browser: try await asking(session.finishBrowserSignIn)
    case .choosePasscode:
      let passcode = try Input.secret(draft.passcode, atLeast: SessionError.shortestPasscode, at: "passcode")
      try await asking(at: "passcode") { () throws(SessionError) in try await session.choosePasscode(passcode) }
    case .unlock:
      // An empty field would use up an attempt.
      let passcode = try Input.knownSecret(draft.passcode, at: "passcode")
      try await asking(at: "passcode") { () throws(SessionError) in try await session.unlock(passcode: passcode) }
    }
  }
}
