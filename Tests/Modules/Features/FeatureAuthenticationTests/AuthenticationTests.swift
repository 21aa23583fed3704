import BankScreens
import BankTestKit
import CoreAuth
import SandboxBank
import TestKit
import Testing

@testable import FeatureAuthentication

@MainActor
struct AuthenticationTests {
  private let strings: AuthenticationStrings = AuthenticationStrings(locale: LocaleID.standard.foundation)
  private let common: CommonStrings = CommonStrings(locale: LocaleID.standard.foundation)
  private let phone: Phone
  private let password: String

  init() throws {
    phone = try Phone(hasProducts: false)
    password = try phone.bank.demoSignIn().password
  }

  private func open() async throws -> ScreenProbe {
    try await phone.probe(
      AuthenticationFeature(
        dependencies: .init(backend: phone.backend, session: phone.session, operations: phone.outbox)))
  }

  @Test func eachMistakeOfASignInIsExplained() async throws {
    let app = try await open()
    try await app.run("fill username demo; press sign-in", expecting: InputProblem.missing.explanation(.standard))
    try await app.run("fill password wrong; press sign-in", expecting: "The username or password is wrong.")
    try await app.run(
      "fill username  Demo ; fill password \(password); press sign-in; fill code 000000; press verify",
      expecting: "The code is wrong")
    try await app.run(
      "fill code \(phone.code()); press verify; fill passcode 1234; press save",
      expecting: InputProblem.tooShort(8).explanation(.standard))
    try await app.run("fill passcode 12345678; press save", expecting: strings.signedIn)
    try await app.run(
      "press lock; fill passcode 87654321; press unlock",
      expecting: SessionError.wrongPasscode(attemptsLeft: 9).explanation(.standard))
    try await app.run("fill passcode 12345678; press unlock", expecting: strings.signedIn)
  }

  @Test func aPasswordIsResetWithTheMailAndTheAuthenticator() async throws {
    let app = try await open()
    try await app.run("press reset; fill username demo; press send")
    try await app.run(
      "fill mail-code \(phone.mailedCode); fill code \(phone.code()); fill password a long new password; press save",
      expecting: strings.resetDone)
    try await app.run(
      "press sign-in; fill username demo; fill password a long new password; press sign-in",
      expecting: common.code)
  }

  @Test(arguments: ["send", "keep", "discard"])
  func signingOutLosesAQueuedOperationOnlyByChoice(choice: String) async throws {
    try await phone.signIn()
    await phone.goOffline()
    #expect(try await phone.transfer(cents: 100, queued: true).perform(.send) == .queued)
    let app = try await open()
    try await app.run(
      "press sign-out; press send", expecting: strings.unsettled(1), ServiceError.offline.explanation(.standard))
    phone.network.fault = { _ in nil }
    try await app.run("press \(choice)")
    #expect(phone.session.state == (choice == "keep" ? .locked(.requested) : .signedOut))
    if choice == "keep" { try await phone.unlock() }
    try await phone.signIn()
    #expect(try phone.posted == (choice == "discard" ? [] : ["1.00"]))
  }

  @Test(arguments: [false, true])
  func signingOutAtABankThatReplaysSaysWhatSendingMayDo(isTooOld: Bool) async throws {
    phone.useOrdinaryBank()
    try await phone.signIn()
    phone.network.fault = { _ in .loseRequest }
    #expect(try await phone.transfer(cents: 100).perform(.send) == .unknown)
    phone.network.fault = { _ in nil }
    if isTooOld { phone.time.advance(by: 86_400) }
    try await phone.relaunch()
    let app = try await open()
    try await app.run("press sign-out", expecting: isTooOld ? common.checkHistoryAdvice : common.resendAdvice)
    #expect(try phone.posted == [])
    try await app.run(isTooOld ? "press discard" : "press send")
    #expect(try phone.session.state == .signedOut && phone.posted == (isTooOld ? [] : ["1.00"]))
  }

  @Test func aBrowserThatNeverComesBackLeadsToThePasswordAgain() async throws {
    let model = SignInViewModel(session: phone.session, lastSignOut: SignOutResult())
    await model.useBrowser(closingMessage: "Bye")
    #expect(model.stage != .password)
    await model.waitForBrowser()
    #expect(model.stage == .password && model.form.problem?.cause as? SessionError == .browserSignInFailed)
    model.close()
    #expect(model.form.problem == nil)
  }

  @Test func aForgottenPasscodeEndsInErasingTheDevice() async throws {
    try await phone.signIn()
    try await open().run(
      "press lock; press forgot; press erase; open authentication", expecting: strings.notRevoked, common.username)
  }
}
