import BankScreens
import BankTestKit
import CoreAuth
import CoreHTTP
import CorePlatform
import Foundation
import SandboxBank
import TestKit
import Testing

@testable import FeatureAuthentication

private let strings: AuthenticationStrings = .english

/// The sign-in screens, with the sandbox behind a gateway that changes its answers.
@MainActor
final class OtherProviderTests {
  private let phone: Phone
  private var faultsLeft: Int = 0

  init() throws { phone = try Phone(hasProducts: false) }

  private func open() async throws -> ScreenProbe {
    let feature = AuthenticationFeature(
      dependencies: .init(backend: phone.backend, session: phone.session, operations: phone.outbox))
    return try await phone.probe(feature)
  }

  private func signInSteps() throws -> String {
    let password = try phone.bank.demoSignIn().password
    let passwordSteps = "fill username demo; fill password \(password); press sign-in"
    return passwordSteps + "; fill code \(try phone.code()); press verify"
  }

  @Test func withNoChallengeEndpointOnlyTheBrowserIsOffered() async throws {
    phone.launch { request, forward in
      var response = try await forward(request)
      response.body = response.body.text.replacing("authorization_challenge_endpoint", with: "other").data
      return response
    }
    let app = try await open()
    try await app.run(
      "",
      expecting: strings.useBrowser,
      not: common.username, common.password)
  }

  @Test func aFirewallDoesNotEndTheSession() async throws {
    phone.launch { [unowned self] request, forward in
      guard faultsLeft > 0, request.path == ["oauth", "token"] else {
        return try await forward(request)
      }
      return HTTPResponse(403, type: "text/html", body: "<h1>Blocked</h1>".data)
    }
    try await phone.signIn()
    _ = phone.provideAccounts()
    for faults in [1, 0] {
      faultsLeft = faults
      phone.launch()
      try await phone.unlock()
      #expect(phone.session.state == .active)
    }
    #expect(phone.network.count("/oauth/token") == 2)
  }

  @Test func aDroppedFetchOfTheKeysDoesNotLoseTheSignIn() async throws {
    faultsLeft = 1
    phone.launch { [unowned self] request, forward in
      guard faultsLeft > 0, request.path == ["oauth", "keys"] else {
        return try await forward(request)
      }
      faultsLeft -= 1
      throw TransportError.interrupted
    }
    try await open().run(signInSteps())
    #expect(phone.session.state == .choosingPasscode)
    #expect(faultsLeft == 0)
  }

  @Test func aWrongTokenIsExplainedAndTheSignInStartsOver() async throws {
    phone.launch { request, forward in
      if request.path == ["oauth", "keys"] { return .json(["keys": [String]()]) }
      return try await forward(request)
    }
    let noKey = SignInProblem.noSigningKey(algorithm: "ES256").english
    let wrongClock = SignInProblem.outsideValidity.english
    let app = try await open()
    try await app.run(
      signInSteps(),
      expecting: noKey, common.username,
      not: wrongClock)
  }
}
