import BankTestKit
import CoreAuth
import CoreCryptography
import Foundation
import LinuxCrypto
import Localization
import Primitives
import SessionModel
import TestSupport
import Testing

@MainActor
struct IDTokenTests {
  private let provider: TestProvider

  init() throws { provider = try TestProvider() }

  /// A token with no claims.
  private nonisolated static func token(algorithm: String, signature: String) -> String? {
    let header = #"{"alg":"\#(algorithm)"}"#.data.base64URL
    return "\(header).e30.\(signature)"
  }

  private func setClaims(_ json: String) throws {
    provider.claims = try #require(JSONSerialization.jsonObject(with: json.data) as? TestProvider.Object)
  }

  private func expectRefusal(because problem: SignInProblem) async {
    await #expect(throws: SessionError.signIn(problem)) { try await provider.signIn() }
    #expect(provider.session.state == .signedOut)
    let blamesTheClock = problem.explanation(.standard) == SignInProblem.outsideValidity.explanation(.standard)
    #expect(blamesTheClock == (problem == .outsideValidity))
  }

  /// Has the `openssl` program sign, which shares none of the app's code.
  private func signWithRSA(_ algorithm: String, bits: Int = 2048) throws {
    let key = provider.folder["rsa.pem"]
    try Program.run(["openssl", "genrsa", "-out", key, String(bits)]).checked()
    let modulus = "openssl rsa -in \"$0\" -modulus -noout | cut -d= -f2 | basenc -d --base16 | basenc -w0 --base64url"
    provider.keys = [["kty": "RSA", "e": "AQAB", "n": try Program.run(["sh", "-c", modulus, key]).checked().output]]
    let padding = algorithm.hasPrefix("PS") ? "-sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:digest" : ""
    let command = "openssl dgst -sha\(algorithm.suffix(3)) \(padding) -sign \"$0\" | basenc -w0 --base64url"
    provider.sign = { claims in
      let header = try JSON.encode(["alg": algorithm, "kid": "k1"]).base64URL
      let message = header + "." + (try JSONSerialization.data(withJSONObject: claims)).base64URL
      return message + "." + (try Program.run(["sh", "-c", command, key], input: message).checked().output)
    }
  }

  @Test(arguments: ["RS256", "RS512", "PS256"])
  func anRSASignatureIsAccepted(algorithm: String) async throws {
    try signWithRSA(algorithm)
    try await provider.signIn()
    #expect(provider.session.state == .active)
  }

  @Test(arguments: [
    #"{"aud": ["app"]}"#,
    #"{"aud": ["api", "app"], "azp": "app"}"#,
    #"{"azp": "app", "nbf": 1800014460, "exp": 1800014340.5, "amr": ["pwd"]}"#,
    #"{"iss": "https://id.test/realms/bank/"}"#,
  ])
  func claimsAsProvidersWriteThemAreAccepted(claims: String) async throws {
    try setClaims(claims)
    try await provider.signIn()
    #expect(provider.session.state == .active)
  }

  @Test(arguments: [
    (#"{"aud": "other"}"#, SignInProblem.wrongAudience(clientID: "app")),
    (#"{"aud": "other", "azp": "app"}"#, .wrongAudience(clientID: "app")),
    (#"{"aud": ["app", "other"]}"#, .wrongAudience(clientID: "app")),
    (#"{"aud": ["app", "other"], "azp": "other"}"#, .wrongAudience(clientID: "app")),
    (#"{"iss": "https://id.test"}"#, .wrongIssuer(found: "https://id.test", expected: TestProvider.url)),
    (#"{"nonce": "old"}"#, .wrongNonce),
    (#"{"nonce": null}"#, .wrongNonce),
    (#"{"exp": 1800014000}"#, .outsideValidity),
    (#"{"nbf": 1800015000}"#, .outsideValidity),
    (#"{"sub": ""}"#, .malformedIDToken),
    (#"{"exp": null}"#, .malformedIDToken),
  ])
  func aWrongClaimIsNamed(claims: String, problem: SignInProblem) async throws {
    try setClaims(claims)
    await expectRefusal(because: problem)
  }

  @Test(arguments: [
    (nil, SignInProblem.missingIDToken),
    ("opaque", .malformedIDToken),
    (token(algorithm: "none", signature: ""), .unsupportedAlgorithm("none")),
    (token(algorithm: "HS256", signature: "AA"), .unsupportedAlgorithm("HS256")),
    (token(algorithm: "RS256", signature: "AA"), .noSigningKey(algorithm: "RS256")),
    (token(algorithm: "ES256", signature: "AA"), .wrongSignature),
  ])
  func aWrongTokenIsNamed(token: String?, problem: SignInProblem) async {
    provider.sign = { _ in token }
    await expectRefusal(because: problem)
  }

  @Test func aShortKeyIsNotUsed() async throws {
    try signWithRSA("RS256", bits: 1024)
    await expectRefusal(because: .noSigningKey(algorithm: "RS256"))
  }

  @Test func aKeyForEncryptionIsNotUsed() async throws {
    var key = try #require(provider.keys.first as? TestProvider.Object)
    key["use"] = "enc"
    provider.keys = [key]
    await expectRefusal(because: .noSigningKey(algorithm: "ES256"))
  }

  @Test func keysOfOtherKindsArePassedOver() async throws {
    let others: [Any] = [
      ["kty": "OKP", "crv": "Ed25519", "x": "AA"], ["kty": "EC", "x": 1] as TestProvider.Object, "?",
    ]
    provider.keys = others + [try TestProvider.object(SigningKey().webKey)] + provider.keys
    try await provider.signIn()
    #expect(provider.requests(to: "keys").count == 1)
  }

  @Test func aKeyThatIsRotatedDuringTheSignInIsFetched() async throws {
    let next = try SigningKey()
    provider.sign = { [unowned provider] claims in
      provider.keys = [try TestProvider.object(next.webKey)]
      return try TestProvider.signer(next)(claims)
    }
    try await provider.signIn()
    #expect(provider.requests(to: "keys").count == 2)
  }
}
