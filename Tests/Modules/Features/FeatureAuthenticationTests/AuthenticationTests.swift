import BankScreens
import BankTestKit
import CoreAuth
import CoreStorage
import SandboxBank
import TestKit
import Testing

@testable import FeatureAuthentication

private let strings: AuthenticationStrings = .english

@MainActor
struct AuthenticationTests {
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

  @Test(arguments: ["cancel", "lock", "sign-out"])
  func anAbandonedSignInIsForgotten(ending: String) async throws {
    let app = try await open()
    try await app.run("fill username demo; fill password \(password); press sign-in")
    switch ending {
    case "lock": phone.session.lock(because: .requested)
    case "sign-out": try await phone.session.signOut(keepingOperations: false)
    default: try await app.run("press cancel")
    }
    let code = Secret(try phone.code())
    await #expect(throws: SessionError.service(.signInNeeded)) { try await phone.session.verify(code: code) }
  }

  @Test func eachMistakeOfASignInIsExplained() async throws {
    let app = try await open()
    try await app.run(
      "fill username demo; press sign-in",
      expecting: InputProblem.missing.english)
    try await app.run("fill password wrong; press sign-in")
    #expect(try app.shows(phone.refusal("wrong_password")))
    try await app.run("fill username  Demo ; fill password \(password)")
    try await app.run("press sign-in; fill code 000000; press verify")
    #expect(try app.shows(phone.refusal("wrong_code")))
    try await app.run(
      "fill code \(phone.code()); press verify; fill passcode 1234; press save",
      expecting: InputProblem.tooShort(8).english)
    try await app.run("fill passcode 12345678; press save", expecting: SessionError.easyToGuess.english)
    try await app.run("fill passcode \(password); press save", expecting: SessionError.passcodeIsPassword.english)
    try await app.run("fill passcode correct horse")
    try await app.run("press save", expecting: strings.signedIn)
    try await app.run(
      "press lock; fill passcode 87654321; press unlock",
      expecting: SessionError.wrongPasscode(attemptsLeft: 9).english)
    try await app.run("fill passcode correct horse")
    try await app.run("press unlock", expecting: strings.signedIn)
  }

  @Test func aPasswordIsResetWithTheMailAndTheAuthenticator() async throws {
    let app = try await open()
    try await app.run("press reset; fill username demo; press send")
    try await app.run("fill mail-code \(phone.mailedCode)")
    try await app.run(
      "fill code \(phone.code()); fill password password1234; press save",
      expecting: SessionError.easyToGuess.english)
    try await app.run(
      "fill code \(phone.code()); fill password a long new password; press save",
      expecting: strings.resetDone)
    try await app.run("press sign-in")
    try await app.run("fill username demo; fill password a long new password")
    try await app.run("press sign-in", expecting: common.code)
  }

  @Test(arguments: ["send", "keep", "discard"])
  func signingOutLosesAQueuedOperationOnlyByChoice(choice: String) async throws {
    try await phone.signIn()
    await phone.goOffline()
    let transfer = try phone.transfer(cents: 100, queued: true)
    #expect(await transfer.perform(.send) == .queued)
    let app = try await open()
    try await app.run(
      "press sign-out; press send",
      expecting: strings.unsettled(1), ServiceError.offline.english)
    phone.network.fault = { _ in nil }
    try await app.run("press \(choice)")
    #expect(phone.session.state == (choice == "keep" ? .locked(.requested) : .signedOut))
    if choice == "keep" { try await phone.unlock() }
    try await phone.signIn()
    #expect(try phone.posted == (choice == "discard" ? [] : ["1.00"]))
  }

  @Test func signingOutSaysThatAWithdrawalIsNotDiscarded() async throws {
    try await phone.signIn()
    await phone.goOffline()
    #expect(await phone.setConsent("analytics", isGiven: false).perform(.send) == .queued)
    let app = try await open()
    try await app.run("press sign-out", expecting: strings.withdrawalIsKept)
    try await app.run("press discard")
    #expect(phone.session.state == .signedOut)
    #expect(phone.home.has("unsent.json"))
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
    try await app.run(
      "press sign-out",
      expecting: isTooOld ? common.checkHistoryAdvice : common.resendAdvice)
    #expect(try phone.posted == [])
    try await app.run(isTooOld ? "press discard" : "press send")
    #expect(phone.session.state == .signedOut)
    #expect(try phone.posted == (isTooOld ? [] : ["1.00"]))
  }

  @Test func aBrowserThatNeverComesBackLeadsToThePasswordAgain() async throws {
    let model = SignInViewModel(session: phone.session, lastSignOut: SignOutResult())
    await model.useBrowser(closingMessage: "Bye")
    #expect(model.stage != .password)
    await model.waitForBrowser()
    #expect(model.stage == .password)
    #expect(model.form.problem?.cause as? SessionError == .browserSignInFailed)
    model.close()
    #expect(model.form.problem == nil)
  }

  @Test func aForgottenPasscodeEndsInErasingTheDevice() async throws {
    try await phone.signIn()
    let app = try await open()
    try await app.run(
      "press lock; press forgot; press erase; open authentication",
      expecting: strings.notRevoked, common.username)
  }
}
