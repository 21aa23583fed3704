import BankTestKit
import CoreAuth
import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import SessionModel
import Testing

/// Discovery, the authorization request and the token endpoint, with the habits of real providers and gateways.
@MainActor
struct ProviderTests {
  private nonisolated static let firewall: HTTPResponse = HTTPResponse(403, type: "text/html", body: "<h1>No</h1>".data)

  private let provider: TestProvider
  private var session: Session { provider.session }

  init() throws { provider = try TestProvider() }

  @Test(arguments: ["", "/", "/.well-known/openid-configuration"], ["", "/"])
  func anIssuerIsFoundHoweverItEnds(configured: String, published: String) async throws {
    provider.issuer += configured
    provider.discovery["issuer"] = TestProvider.url + published
    provider.claims["iss"] = TestProvider.url + published
    try await provider.signIn()
    #expect(session.state == .active)
  }

  @Test(
    arguments: [
      (
        "issuer", "https://id.test/{tenant}",
        SignInProblem.discoveryOfOtherIssuer(found: "https://id.test/{tenant}", expected: TestProvider.url)
      ),
      ("token_endpoint", "http://id.test/token", .noProvider(issuer: TestProvider.url)),
      ("jwks_uri", nil, .noProvider(issuer: TestProvider.url)),
      ("authorization_challenge_endpoint", nil, .passwordNotOffered),
    ] as [(String, String?, SignInProblem)])
  func aWrongDiscoveryDocumentIsNamed(key: String, value: String?, problem: SignInProblem) async {
    provider.discovery[key] = value
    await #expect(throws: SessionError.signIn(problem)) { try await provider.signIn() }
    #expect(provider.requests(to: "challenge").isEmpty)
  }

  @Test(arguments: ["openid-configuration", "keys", "token"])
  func aFaultThatPassesDoesNotLoseTheSignIn(endpoint: String) async throws {
    provider.faults[endpoint] = [
      .failure(.interrupted),
      .success(HTTPResponse(502, type: "text/html", body: "<html>".data)),
      .success(HTTPResponse(429, headers: ["retry-after": "2"])),
    ]
    try await provider.signIn()
    #expect(session.state == .active)
  }

  @Test(
    arguments: ["keys", "token"], [.success(firewall), Result<HTTPResponse, TransportError>.failure(.unreachable)])
  func aSecondPressFinishesWithoutAnotherCode(endpoint: String, fault: Result<HTTPResponse, TransportError>)
    async throws
  {
    provider.faults[endpoint] = [fault]
    await #expect(throws: SessionError.self) { try await provider.signIn() }
    try await session.verify(code: Secret("123456"))
    #expect(session.state == .choosingPasscode)
    #expect(provider.requests(to: "challenge").count == 2)
  }

  @Test(arguments: ["openid-configuration", "challenge", "keys", "token"])
  func aFirewallIsNamed(endpoint: String) async {
    provider.faults[endpoint] = [.success(Self.firewall)]
    await #expect(throws: SessionError.signIn(.unexpectedReply(status: 403))) { try await provider.signIn() }
  }

  @Test func theTokenEndpointsReasonIsKept() async {
    let body = ["error": "invalid_client", "error_description": "Unknown client.\r\nTrace ID: 1"]
    provider.faults["token"] = [.success(.json(body, status: 401))]
    let refusal = Refusal(code: "invalid_client", detail: "Unknown client.")
    await #expect(throws: SessionError.signIn(.codeRefused(refusal))) { try await provider.signIn() }
  }

  @Test func aTokenThatIsNoBearerTokenIsNamed() async {
    provider.tokens["token_type"] = "DPoP"
    await #expect(throws: SessionError.signIn(.unsupportedTokenType("DPoP"))) { try await provider.signIn() }
  }

  @Test(arguments: [
    (#"{"access_token": "a", "refresh_token": "r", "token_type": "bearer", "expires_in": "300"}"#, 180.0),
    (#"{"access_token": "a", "refresh_token": "r", "expires_in": 299.5}"#, 179.5),
    (#"{"access_token": "a", "refresh_token": "r", "token_type": "BEARER"}"#, 780),
    (#"{"access_token": "a", "refresh_token": "r", "expires_in": 0, "scope": ["x"]}"#, 780),
    (#"{"access_token": "a", "refresh_token": "r", "expires_in": null}"#, 780),
  ])
  func anAccessTokenIsUsedForItsLifetime(reply: String, seconds: TimeInterval) async throws {
    provider.tokens = try #require(JSONSerialization.jsonObject(with: reply.data) as? TestProvider.Object)
    try await provider.signIn()
    provider.time.advance(by: seconds - 1)
    _ = try await session.accessToken()
    #expect(provider.requests(to: "token").count == 1)
    provider.time.advance(by: 2)
    _ = try await session.accessToken()
    #expect(provider.requests(to: "token").count == 2)
  }

  @Test(arguments: [nil, ""])
  func aRefreshThatBringsNoNewTokenKeepsTheOld(next: String?) async throws {
    try await provider.signIn()
    provider.tokens["refresh_token"] = next
    for _ in 1...2 { _ = try await provider.refresh() }
    #expect(provider.requests.last?.form["refresh_token"] == "r")
  }

  @Test(arguments: [
    firewall,
    HTTPResponse(200, type: "text/html", body: "Log in to the hotel's network".data),
    HTTPResponse(400, type: "text/html", body: "Request header too large".data),
    HTTPResponse(401), HTTPResponse(403), HTTPResponse(404), HTTPResponse(302), HTTPResponse(503),
    .json(["message": "Forbidden"], status: 403),
    .json(["error": "Forbidden"], status: 403),
    .json(["error": "temporarily_unavailable"], status: 400),
  ])
  func onlyTheProviderCanEndASession(response: HTTPResponse) async throws {
    try await provider.signIn()
    provider.faults["token"] = [.success(response)]
    await #expect(throws: ServiceError.bankUnavailable) { try await provider.refresh() }
    #expect(session.state == .active)
    #expect(try await provider.refresh() == Secret("a"))
  }

  @Test(arguments: [
    (HTTPResponse.json(["error": "invalid_grant"], status: 400), false),
    (.json(["error": "invalid_grant"], status: 403), false),
    (.json(["error": "interaction_required"], status: 400), false),
    (.json(["error": "invalid_client"], status: 401), true),
    (HTTPResponse(400), true),
  ])
  func aRefusedRefreshAsksForASignIn(response: HTTPResponse, keepsToken: Bool) async throws {
    try await provider.signIn()
    provider.faults["token"] = [.success(response)]
    await #expect(throws: ServiceError.signInNeeded) { try await provider.refresh() }
    #expect(session.state == .signInNeeded(.sessionEnded))
    let later = try? await provider.refresh()
    #expect((later != nil) == keepsToken)
  }

  @Test func aRefreshWaitsAsLongAsItIsAsked() async throws {
    try await provider.signIn()
    provider.faults["token"] = [.success(HTTPResponse(429, headers: ["retry-after": "60"]))]
    for _ in 1...3 {
      await #expect(throws: ServiceError.bankUnavailable) { try await provider.refresh() }
    }
    #expect(provider.requests(to: "token").count == 2)
    provider.time.advance(by: 60)
    #expect(try await provider.refresh() == Secret("a"))
  }

  @Test(arguments: [
    (["bank"], nil, "openid bank offline_access"),
    (["email", "openid"], ["openid", "email"], "email openid"),
    (["offline_access", "api"], ["offline_access"], "openid offline_access api"),
  ])
  func theBrowserAsksForTheProfilesScopes(scopes: [String], supported: [String]?, expected: String) async throws {
    provider.registration.scopes = scopes
    provider.registration.authorizationParameters = ["audience": "https://api.test", "nonce": "fixed"]
    provider.discovery["scopes_supported"] = supported
    let query = try await provider.beginInBrowser()
    #expect(query["scope"] == expected)
    #expect(query["client_id"] == "app")
    #expect(query["audience"] == "https://api.test")
    #expect(query["nonce"] != "fixed")
    try await session.finishBrowserSignIn()
    #expect(session.state == .choosingPasscode)
  }

  @Test(
    arguments: [
      (nil, "consent"), ("consent", "consent"), ("login", "login consent"), ("none", "none"),
    ] as [(String?, String)])
  func offlineAccessIsAskedForWithConsent(configured: String?, expected: String) async throws {
    provider.registration.authorizationParameters["prompt"] = configured
    #expect(try await provider.beginInBrowser()["prompt"] == expected)
    try await session.finishBrowserSignIn()
  }

  @Test(arguments: [(["bank"], nil), (["offline_access"], "consent")] as [([String], String?)])
  func consentIsAskedForOnlyWithOfflineAccess(scopes: [String], expected: String?) async throws {
    provider.registration.scopes = scopes
    provider.discovery["scopes_supported"] = ["openid"]
    #expect(try await provider.beginInBrowser()["prompt"] == expected)
    try await session.finishBrowserSignIn()
  }

  @Test func theErrorThatTheBrowserBringsIsKept() async throws {
    provider.redirect = ["error": "access_denied", "error_description": "Not assigned to the app."]
    _ = try await provider.beginInBrowser()
    let refusal = Refusal(code: "access_denied", detail: "Not assigned to the app.")
    await #expect(throws: SessionError.signIn(.refusedInBrowser(refusal))) { try await session.finishBrowserSignIn() }
  }
}
