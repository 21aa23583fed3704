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
  private func reset(with mailCode: String, to password: String = "violet-harbour-91") async throws -> String? {
    let body = ["username": "demo", "mailCode": mailCode, "code": try phone.code(), "password": password]
    return try await phone.askBank("PUT", "password-reset/completion", body)
  }

  @Test func fiveWrongGuessesEndACodeAndANewOneWorks() async throws {
    let code = try await mailCode()
    for _ in 1...5 { _ = try await reset(with: "000000") }
    #expect(try await reset(with: code) == "wrong_code")
    #expect(try await reset(with: mailCode()) == nil)
  }

  @Test(arguments: ["password1234", "demo-demo-demo"])
  func anEasyPasswordIsRefusedAndUsesNoCode(password: String) async throws {
    let code = try await mailCode()
    #expect(try await reset(with: code, to: password) == "weak_password")
    #expect(try await reset(with: code) == nil)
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
}
