import DesignSystem
import DesignTokens
import FeatureKit
import SharedKernel

struct SignInView: View {
  typealias Words = AuthenticationStrings

  let host: any ScreenHost

  /// Whatever stands between the person and their data.
  func gate(_ model: SignInViewModel) -> Screen {
    switch model.state {
    case .signedOut: signIn(model, reason: nil)
    case .signInNeeded(let reason): signIn(model, reason: reason)
    case .choosingPasscode:
      Screen(strings.choosePasscode) {
        Text(strings.passcodeAdvice, tone: .secondary)
        fields(model.form) { field in
          field(
            \.passcode, common.passcode, id: "passcode", .secret, hint: common.atLeast(SessionError.shortestPasscode))
        }
        Button(common.save, id: "save", role: .primary) { await model.take(.choosePasscode) }
      }
    case .locked(let reason):
      Screen(strings.unlock) {
        if reason == .idle { Notice(strings.lockedWhenIdle) }
        if reason == .untrustedConnection { Notice(ServiceError.untrusted.explanation(locale), tone: .critical) }
        farewell(model)
        fields(model.form) { field in field(\.passcode, common.passcode, id: "passcode", .secret) }
        Button(strings.unlock, id: "unlock", role: .primary) { await model.take(.unlock) }
        link(strings.forgotPasscode, id: "forgot", to: ["authentication", "erase"])
      }
    case .unopenable:
      Screen(strings.unlock, state: .failed) {
        Notice(strings.unopenable, tone: .critical)
        link(strings.erase, id: "forgot", to: ["authentication", "erase"])
      }
    case .active:
      Screen(strings.session) {
        Text(strings.signedIn)
        Button(strings.lockNow, id: "lock", role: .primary) { model.lock() }
        link(common.signOut, id: "sign-out", to: .signOut)
      }
    }
  }

  private func signIn(_ model: SignInViewModel, reason: SessionState.SignInReason?) -> Screen {
    Screen(common.signIn) {
      if let reason { Notice(strings.explain(reason), tone: .warning) }
      switch model.stage {
      case .password:
        farewell(model)
        fields(model.form) { field in
          field(\.username, common.username, id: "username")
          field(\.password, common.password, id: "password", .secret)
          field(\.stay, strings.stay, id: "stay", choice(of: Switch.allCases, label: common.name))
        }
        Button(common.signIn, id: "sign-in", role: .primary, unavailableBecause: offline) {
          await model.take(.password)
        }
        Button(strings.useBrowser, id: "browser", unavailableBecause: offline) {
          await model.useBrowser(farewell: strings.browserFarewell)
        }
        link(strings.forgotPassword, id: "reset", to: ["authentication", "reset"])
        if reason == nil {
          link(strings.register, id: "register", to: .onboarding)
        } else {
          link(strings.erase, id: "forgot", to: ["authentication", "erase"])
        }
      case .code:
        fields(model.form) { field in field(\.code, common.code, id: "code", .digits) }
        Button(common.verify, id: "verify", role: .primary) { await model.take(.code) }
        Button(common.cancel, id: "cancel") { model.startOver() }
      case .browser(let address):
        Text(strings.browserAdvice)
        Text(address, style: .caption, tone: .accent)
        Button(common.cancel, id: "cancel") { model.startOver() }
        Button(strings.waitForBrowser, id: "wait") { await model.waitForBrowser() }
      }
    }
  }

  @ScreenBuilder
  private func farewell(_ model: SignInViewModel) -> [Element] {
    if let wasRevoked = model.farewell.wasRevoked {
      Notice(wasRevoked ? strings.signedOut : strings.notRevoked, tone: wasRevoked ? .positive : .warning)
    }
  }
}
