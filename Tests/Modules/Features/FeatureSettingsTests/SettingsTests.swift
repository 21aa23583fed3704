import BankScreens
import BankTestKit
import CoreAuth
import CoreBackend
import SandboxBank
import TestKit
import Testing

@testable import FeatureSettings

private let strings: SettingsStrings = .english
private let wrongPasscode: SessionError = .wrongPasscode(attemptsLeft: 9)

@MainActor
struct SettingsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(SettingsFeature(on: phone))
  }

  @Test(arguments: ConflictSetting.allCases)
  func aProfileThatChangesWhileACodeIsAskedForIsNotOverwritten(setting: ConflictSetting) async throws {
    let phone = try await Phone.signedIn(with: setting)
    let app = try await phone.probe(SettingsFeature(on: phone))
    let otherPhone = try await Phone.signedIn(beside: phone)
    let other = try await otherPhone.probe(SettingsFeature(on: otherPhone))
    try await app.run("press profile; fill name Someone Else; press save", expecting: common.stepUpAdvice)
    try await other.run("press profile; fill address Elsewhere; press save")
    try await other.run("fill code \(phone.code()); press verify", expecting: common.saved)
    if setting == .versionsAndPush { await phone.sync() }
    try await app.run("fill code \(phone.code()); press verify", expecting: common.conflictAdvice, "Elsewhere")
    try await app.run("press continue", expecting: "Someone Else", "Elsewhere")
    #expect(try phone.pending.isEmpty)
  }

  @Test(arguments: [
    ("press profile; fill phone call me", SettingsProblem.notAPhone.english),
    ("press profile; fill email nobody", InputProblem.notAnEmail.english),
    ("press profile; fill email b@example.com", common.stepUpAdvice),
    ("press profile; fill name Someone Else", common.stepUpAdvice),
    ("press profile; fill address Elsewhere", common.stepUpAdvice),
    ("press password; fill current x; fill new short", InputProblem.tooShort(12).english),
    ("press passcode; fill current 12345678; fill new 12345678", SettingsProblem.unchanged.english),
    ("press password; fill current x; fill new password1234", SessionError.easyToGuess.english),
    ("press passcode; fill current correct horse; fill new 12345678", SessionError.easyToGuess.english),
    ("press passcode; fill current 12345678; fill new battery staple", wrongPasscode.english),
  ])
  func aChangeIsChecked(steps: String, answer: String) async throws {
    try await app.run(steps + "; press save", expecting: answer)
  }

  @Test func aRevokedDeviceMustSignInAgain() async throws {
    let other = try await Phone.signedIn(beside: phone)
    try await app.run("press devices; press refresh; press device-2; press confirm")
    try await app.run("fill code \(phone.code())")
    try await app.run("press verify", expecting: strings.revoked)
    let outcome = try await other.transfer(cents: 100).perform(.send)
    #expect(outcome == .failed(.signInNeeded))
    #expect(other.session.state == .signInNeeded(.sessionEnded))
  }

  private func saveEmail(_ address: String) async throws {
    try await app.run("press profile; fill email \(address); press save")
    try await app.run("fill code \(phone.code()); press verify")
    try await app.run("press done")
  }

  private var storedEmail: String {
    get throws { try phone.atBank(Feed<API.Profile>("profile", freshness: 0))[0].email }
  }

  @Test func aNewEmailIsAnnouncedToTheOldOneAndCountsOnceConfirmed() async throws {
    try await saveEmail("new@example.com")
    let mail = try phone.bank.mail().suffix(2)
    #expect(mail.map(\.to) == ["demo@example.com", "new@example.com"])
    #expect(mail.map(\.code.count) == [0, 6])
    try await app.run("press confirm-email; fill mail-code 000000; press verify")
    #expect(try app.shows(phone.refusal("wrong_code")))
    #expect(try storedEmail == "demo@example.com")
    try await app.run("fill mail-code \(phone.mailedCode)")
    try await app.run("press verify", expecting: strings.emailConfirmed)
    #expect(try storedEmail == "new@example.com")
    #expect(try phone.bank.mail().last?.to == "demo@example.com")
  }

  @Test func guessesAtANewEmailsCodeRunOutAndSavingAgainMailsAnother() async throws {
    try await saveEmail("new@example.com")
    try await app.run("press confirm-email")
    for number in 0..<5 { try await app.run("fill mail-code 00000\(number); press verify") }
    try await app.run("fill mail-code \(phone.mailedCode); press verify")
    #expect(try app.shows(phone.refusal("code_ended")))
    #expect(try storedEmail == "demo@example.com")
    try await app.run("back; press profile; press save; press done; press confirm-email")
    try await app.run("fill mail-code \(phone.mailedCode); press verify", expecting: strings.emailConfirmed)
  }

  @Test func aNewPasswordCannotBecomeThePasscode() async throws {
    let current = try phone.bank.demoSignIn().password
    try await app.run("press password; fill current \(current); fill new violet-harbour-91; press save")
    try await app.run("fill code \(phone.code()); press verify", expecting: strings.passwordChanged)
    try await app.run("press done; press passcode; fill current correct horse; fill new violet-harbour-91")
    try await app.run("press save", expecting: SessionError.passcodeIsPassword.english)
  }

  @Test func theBankRefusesAnEasyPasswordItself() async throws {
    let change = ["current": try phone.bank.demoSignIn().password, "password": "Demo Customer 1"]
    #expect(try await phone.askBank("PUT", "password", change) == "weak_password")
  }

  @Test func guessesAtTheCurrentPasswordRunOut() async throws {
    try await app.run("press password; fill current wrong; fill new violet-harbour-91")
    for _ in 1...11 { try await app.run("press save; fill code \(phone.code()); press verify") }
    #expect(try app.shows(phone.refusal("too_many_attempts")))
  }

  @Test func aCodeForOneAddressConfirmsNoOtherAndTheOldAddressWithdrawsTheChange() async throws {
    try await saveEmail("first@example.com")
    let firstCode = try phone.mailedCode
    try await saveEmail("second@example.com")
    try await app.run("press confirm-email")
    try await app.run("fill mail-code \(firstCode); press verify")
    #expect(try app.shows(phone.refusal("wrong_code")))
    try await app.run("back")
    try await saveEmail("demo@example.com")
    try await app.run("open settings/email", expecting: strings.noPendingEmail)
  }

  @Test func erasureLeavesNothingButABalancedLedgerAndTheOtherCustomer() async throws {
    try await saveEmail("new@example.com")
    try await app.run("press erasure; fill iban DE89370400440532013000; press review; press confirm")
    try await app.run("fill code \(phone.code()); press verify")
    try phone.bank.runAhead(days: 28)
    #expect(try storedEmail == "demo@example.com")
    try phone.bank.runAhead(days: 90)
    #expect(throws: BackOfficeError.self) { try phone.bank.code(for: "demo") }
    #expect(try phone.bank.mail().isEmpty)
    #expect(try phone.bank.postings().allSatisfy { $0.note == nil })
    #expect(try phone.bank.postings().last?.kind == "closing")
    #expect(try phone.bank.audit() == [])
    #expect(try phone.bank.items(of: "accounts", for: "neighbour").count == 2)
    await phone.sync()
    #expect(phone.session.state == .signInNeeded(.sessionEnded))
  }
}

extension SettingsFeature {
  @MainActor
  init(on phone: Phone) {
    let device = phone.device
    let dependencies = Dependencies(
      backend: phone.backend,
      session: phone.session,
      exporter: phone.exporter,
      appearance: phone.appearance
    ) { device }
    self.init(dependencies: dependencies)
  }
}
