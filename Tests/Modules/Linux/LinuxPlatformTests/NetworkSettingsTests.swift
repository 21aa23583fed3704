import CorePlatform
import SessionModel
import Testing

@testable import LinuxPlatform

struct NetworkSettingsTests {
  @Test(arguments: [
    ([:], "127.0.0.1,localhost"),
    (["no_proxy": ".corp.test, 10.0.0.0/8", "NO_PROXY": "other"], ".corp.test, 10.0.0.0/8,127.0.0.1,localhost"),
    (["no_proxy": "", "NO_PROXY": "bank.test"], "bank.test,127.0.0.1,localhost"),
    (["no_proxy": "*"], "*"),
  ])
  func thePersonsProxyExceptionsAreKept(environment: [String: String], expected: String) {
    #expect(ProxyExceptions.list(in: environment) == expected)
  }

  @Test func aFixedRedirectPortIsNamedWhileItIsTakenAndIsFreedByCancel() async throws {
    let first = try LoopbackRedirect().makeListener(state: "a", closingMessage: "")
    let digits = try #require(first.redirectURI.firstMatch(of: /:([0-9]+)/)).1
    let port = try #require(Int(digits))
    let fixed = LoopbackRedirect(port: port)
    #expect(throws: SignInProblem.redirectPortInUse(port)) { try fixed.makeListener(state: "b", closingMessage: "") }
    first.cancel()
    // A program that another test is starting holds a copy of the socket until it has been loaded.
    var second = try? fixed.makeListener(state: "b", closingMessage: "")
    for _ in 1...600 where second == nil {
      try await Task.sleep(for: .milliseconds(100))
      second = try? fixed.makeListener(state: "b", closingMessage: "")
    }
    #expect(second?.redirectURI == first.redirectURI)
  }
}
