import BankTestKit
import CoreAPI
import CoreAuth
import CoreCryptography
import CoreDiagnostics
import CoreHTTP
import CorePlatform
import CoreStorage
import Foundation
import LinuxCrypto
import Primitives
import SessionModel
import TestSupport

/// An OpenID provider whose every answer a test can change, and a real session that signs in to it.
@MainActor
final class TestProvider: HTTPTransport {
  typealias Object = [String: Any]

  /// A browser that comes back at once.
  private final class Browser: BrowserRedirecting, RedirectListening {
    let redirectURI: String = "http://127.0.0.1:1/callback"
    let parameters: [String: String]

    init(_ parameters: [String: String]) { self.parameters = parameters }
    func makeListener(state: String, closingMessage: String) -> any RedirectListening { self }
    func redirectParameters(from pageURL: String) -> [String: String]? { parameters }
    func cancel() {}
  }

  /// The provider owns the session, so the session's client must not keep the provider alive.
  private struct WeakTransport: HTTPTransport {
    weak var provider: TestProvider?

    func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
      guard let provider else { throw .unreachable }
      return try await provider.send(request, timeout: timeout)
    }
  }

  private struct NoData: SessionStorage {
    let holdsData: Bool = false
    func open(with key: SymmetricKey) {}
    func close() {}
    func wipe(keepingOutbox: Bool) {}
  }

  nonisolated static let url: String = "https://id.test/realms/bank"

  // What the app is set up with. It is read when `session` is first used.
  var issuer: String = url
  var registration: ClientRegistration = ClientRegistration(clientID: "app")
  var redirect: [String: String] = ["code": "c"]

  var discovery: Object = [
    "issuer": url,
    "authorization_endpoint": url + "/authorize",
    "authorization_challenge_endpoint": url + "/challenge",
    "token_endpoint": url + "/token",
    "jwks_uri": url + "/keys",
  ]
  var tokens: Object = ["access_token": "a", "refresh_token": "r", "token_type": "Bearer", "expires_in": 600]
  /// Laid over valid claims. `NSNull` stands for a missing one.
  var claims: Object = [:]
  var keys: [Any]
  /// Makes the ID token from its claims.
  var sign: (Object) throws -> String?
  /// Answers that an endpoint gives first, by the last part of its path.
  var faults: [String: [Result<HTTPResponse, TransportError>]] = [:]
  private(set) var requests: [HTTPRequest] = []
  private(set) lazy var session: Session = makeSession()
  let time: ManualTime = ManualTime()
  let folder: ScratchFolder
  private var nonce: String?

  init() throws {
    let key = try SigningKey()
    folder = try ScratchFolder()
    keys = [try Self.object(key.webKey)]
    sign = Self.signer(key)
  }

  static func signer(_ key: SigningKey) -> (Object) throws -> String? {
    { try WebToken.sign(payload: JSONSerialization.data(withJSONObject: $0), with: key) }
  }

  static func object(_ key: WebKey) throws -> Object {
    try JSON.decode([String: String].self, from: JSON.encode(key))
  }

  func requests(to endpoint: String) -> [HTTPRequest] {
    requests.filter { $0.path.last == endpoint }
  }

  /// Signs in with a password and a code, and ends with the app unlocked.
  func signIn() async throws {
    try await session.signIn(username: "u", password: Secret("p"), staysSignedIn: true)
    try await session.verify(code: Secret("123456"))
    try await session.choosePasscode(Phone.passcode)
  }

  /// Returns the query of the provider's page.
  func beginInBrowser() async throws -> [String: String] {
    let query = HTTPRequest("GET", try await session.beginBrowserSignIn(closingMessage: "")).query
    nonce = query["nonce"]
    return query
  }

  /// Locks, which forgets the access token, and asks for one again.
  func refresh() async throws -> Secret {
    session.lock(because: .idle)
    try await session.unlock(passcode: Phone.passcode)
    return try await session.accessToken()
  }

  func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
    requests.append(request)
    let endpoint = request.path.last ?? ""
    if let fault = faults[endpoint]?.first {
      faults[endpoint]?.removeFirst()
      return try fault.get()
    }
    guard let reply = try? reply(to: request), let body = try? JSONSerialization.data(withJSONObject: reply) else {
      return HTTPResponse(404)
    }
    return HTTPResponse(reply["error"] == nil ? 200 : 401, type: "application/json;charset=UTF-8", body: body)
  }

  private func reply(to request: HTTPRequest) throws -> Object? {
    switch request.target.trimmingPrefix(Self.url) {
    case "/.well-known/openid-configuration":
      return discovery
    case "/keys":
      return ["keys": keys]
    case "/challenge" where request.form["otp"] == nil:
      nonce = request.form["nonce"]
      return ["error": "insufficient_authorization", "auth_session": "s"]
    case "/challenge":
      return ["authorization_code": "c"]
    case "/token" where request.form["grant_type"] == "refresh_token":
      return tokens
    case "/token":
      let expiry = time.now.timeIntervalSince1970 + 3600
      let valid: Object = ["iss": Self.url, "sub": "u", "aud": "app", "exp": expiry, "nonce": nonce ?? ""]
      var reply = tokens
      reply["id_token"] = try sign(valid.merging(claims) { $1 })
      return reply
    default:
      return nil
    }
  }

  private func makeSession() -> Session {
    let cryptography = OpenSSLCryptography()
    let entropy = SystemEntropy()
    let transport = WeakTransport(provider: self)
    let client = APIClient(address: "", transport: transport, time: time, entropy: entropy, log: .disabled) { [:] }
    let file = SecretFile("vault.json", in: Folder(folder.path), log: .disabled)
    return Session(
      provider: IdentityProvider(
        issuer: issuer, registration: registration, client: client, cryptography: cryptography, time: time),
      browser: Browser(redirect),
      vault: Vault(storage: file, cryptography: cryptography, cost: 1, time: time, entropy: entropy),
      estimator: ZxcvbnEstimator(),
      passwordHashCost: 1,
      storage: NoData(),
      time: time,
      entropy: entropy,
      log: .disabled
    )
  }
}
