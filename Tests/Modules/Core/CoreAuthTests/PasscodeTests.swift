import BankTestKit
import Branding
import CoreAuth
import Primitives
import SandboxBank
import ServiceErrors
import SessionModel
import Testing

@MainActor
struct PasscodeTests {
  private let phone: Phone
  private let password: Secret
  private let better: Secret = Secret("violet-harbour-91")

  init() throws {
    phone = try Phone(hasProducts: false)
    password = Secret(try phone.bank.demoSignIn().password)
  }

  private func changePasscode(to new: Secret) async throws {
    try await phone.session.changePasscode(from: Phone.passcode, to: new)
  }

  @Test func aFirstPasscodeIsNeitherEasyNorNearThePassword() async throws {
    try await phone.session.signIn(username: "demo", password: password, staysSignedIn: true)
    try await phone.session.verify(code: Secret(phone.code()))
    for easy in ["12345678", "password", "demo-demo1", Brand.name + "123", password.exposed + "!"] {
      await #expect(throws: SessionError.easyToGuess, "\(easy)") {
        try await phone.session.choosePasscode(Secret(easy))
      }
    }
    await #expect(throws: SessionError.passcodeIsPassword) { try await phone.session.choosePasscode(password) }
    try await phone.session.choosePasscode(Phone.passcode)
    #expect(phone.session.state == .active)
  }

  @Test func aLaterPasscodeIsNeitherEasyNorThePassword() async throws {
    try await phone.signIn()
    try await phone.session.notePassword(better)
    phone.launch()
    try await phone.unlock()
    #expect(!phone.session.needsBetterPasscode)
    await #expect(throws: SessionError.easyToGuess) { try await changePasscode(to: Secret("12345678")) }
    await #expect(throws: SessionError.passcodeIsPassword) { try await changePasscode(to: password) }
    await #expect(throws: SessionError.passcodeIsPassword) { try await changePasscode(to: better) }
  }

  @Test func aWrongPasscodeLearnsNothingOfThePassword() async throws {
    try await phone.signIn()
    await #expect(throws: SessionError.wrongPasscode(attemptsLeft: 9)) {
      try await phone.session.changePasscode(from: better, to: password)
    }
  }

  @Test func aWeakPasscodeUnlocksAndIsThenReplaced() async throws {
    let weak = Secret("12345678")
    try await phone.signIn()
    try await phone.forcePasscode(weak)
    try await phone.session.unlock(passcode: weak)
    #expect(phone.session.state == .active)
    #expect(phone.session.needsBetterPasscode)
    await #expect(throws: SessionError.service(.signInNeeded)) { try await phone.session.choosePasscode(better) }
    try await phone.session.changePasscode(from: weak, to: better)
    #expect(!phone.session.needsBetterPasscode)
    phone.session.lock(because: .requested)
    try await phone.session.unlock(passcode: better)
    #expect(!phone.session.needsBetterPasscode)
  }

  @Test func aGoodPasscodeIsNotReplacedWithoutItself() async throws {
    try await phone.signIn()
    await #expect(throws: SessionError.self) { try await phone.session.choosePasscode(better) }
  }

  @Test func aPasscodeThatHasBecomeThePasswordIsNoticedAtEachUnlock() async throws {
    try await phone.signIn()
    try await phone.session.notePassword(Phone.passcode)
    for _ in 1...2 {
      phone.session.lock(because: .requested)
      try await phone.unlock()
      #expect(phone.session.needsBetterPasscode)
    }
  }

  @Test func thePasscodeIsRecognizedOnlyWhileUnlocked() async throws {
    try await phone.signIn()
    #expect(try phone.session.isPasscode(Phone.passcode))
    try await changePasscode(to: better)
    #expect(try phone.session.isPasscode(better))
    #expect(try !phone.session.isPasscode(Phone.passcode))
    phone.session.lock(because: .requested)
    #expect(try !phone.session.isPasscode(better))
    try await phone.session.unlock(passcode: better)
    #expect(try phone.session.isPasscode(better))
  }

  @Test func anUnlockAllowsFiveGuessesAtThePasscode() async throws {
    try await phone.signIn()
    for guess in [1, 2, 2, 3, 4, 5, 1] {
      #expect(try !phone.session.isPasscode(Secret("guess \(guess)")))
    }
    for guess in [better, Phone.passcode] {
      #expect(throws: SessionError.tooManyPasswords) { try phone.session.isPasscode(guess) }
    }
    phone.session.lock(because: .requested)
    try await phone.unlock()
    #expect(try phone.session.isPasscode(Phone.passcode))
  }
}
