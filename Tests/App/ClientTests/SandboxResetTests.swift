import BankTestKit
import Foundation
import Primitives
import Testing

/// What the bank checks in a password reset, whatever a client sends.
@MainActor
struct SandboxResetTests {
  private let phone: Phone

  init() throws {
    phone = try Phone(hasProducts: false)
  }

  private func mailCode() async throws -> String {
    _ = try await phone.askBank("PUT", "password-reset/request", ["username": "demo"])
    return try phone.mailedCode
  }

  /// Returns the code of the refusal.
  private func reset(
    with mailCode: String, code: String? = nil, to password: String = "violet-harbour-91"
  ) async throws -> String? {
    let body = ["username": "demo", "mailCode": mailCode, "code": try code ?? phone.code(), "password": password]
    return try await phone.askBank("PUT", "password-reset/completion", body)
  }

  @Test func fiveWrongGuessesEndACodeAndANewOneWorks() async throws {
    let code = try await mailCode()
    for _ in 1...5 { _ = try await reset(with: "000000") }
    #expect(try await reset(with: code) == "wrong_code")
    #expect(try await reset(with: mailCode()) == nil)
  }

  @Test(arguments: ["password1234", "demo-demo-demo", "demo@example.com"])
  func anEasyPasswordIsRefusedAndUsesNoCode(password: String) async throws {
    let code = try await mailCode()
    let oneTimeCode = try phone.code()
    #expect(try await reset(with: code, code: oneTimeCode, to: password) == "weak_password")
    #expect(try await reset(with: code, code: oneTimeCode) == nil)
  }

  @Test func aCodeExpires() async throws {
    let code = try await mailCode()
    phone.time.advance(by: .minutes(30))
    #expect(try await reset(with: code) == "wrong_code")
  }

  @Test func aCodeSetsOnePasswordAndItsRequestCanBeRepeated() async throws {
    let code = try await mailCode()
    #expect(try await reset(with: code) == nil)
    #expect(try await reset(with: code) == nil)
    #expect(try await reset(with: code, to: "amber-lantern-37") == "wrong_code")
  }

  @Test func aStrangerCannotSpendTheGuessesOfADay() async throws {
    for _ in 1...3 {
      _ = try await mailCode()
      for _ in 1...5 { #expect(try await reset(with: "000000", code: "000000") == "wrong_code") }
      phone.time.advance(by: .minutes(16))
    }
    #expect(try await reset(with: mailCode()) == nil)
  }

  @Test func guessesAtTheAuthenticatorAreLimited() async throws {
    let code = try await mailCode()
    for _ in 1...10 { _ = try await reset(with: code, code: "000000") }
    #expect(try await reset(with: code) == "wrong_code")
    phone.time.advance(by: .minutes(16))
    #expect(try await reset(with: code) == nil)
  }

  @Test func onlyARepeatNeedsNoAuthenticator() async throws {
    let code = try await mailCode()
    let oneTimeCode = try phone.code()
    #expect(try await reset(with: code, code: oneTimeCode) == nil)
    #expect(try await reset(with: code, code: oneTimeCode) == nil)
    #expect(try await reset(with: mailCode(), code: "000000") == "wrong_code")
  }
}
