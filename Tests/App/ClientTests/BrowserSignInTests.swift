import BankTestKit
import CoreAPI
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreHTTPServer
import CorePlatform
import CoreStorage
import Foundation
import LinuxCrypto
import LinuxPlatform
import Localization
import Primitives
import Queries
import SandboxBank
import SessionModel
import TestKit
import TestSupport
import Testing

/// The browser flow against Glewlwyd, an OpenID provider that shares nothing with the app, and against the sandbox.
@MainActor
final class BrowserSignInTests {
  private nonisolated static let glewlwyd: String = Project.root + "/.build/glewlwyd"

  private let folder: ScratchFolder
  private var cookie: String = ""

  init() throws { folder = try ScratchFolder(files: ["home/.keep": "", "none/.keep": ""]) }

  private func services(at address: String, by transport: CurlTransport) -> Services {
    let home = Folder(folder["home"])
    let platform = Platform.linux(home: home, transport: transport)
    var environment = Environment(home: home, address: address, platform: platform)
    environment.passcodeCost = 1
    return Services(environment: environment)
  }

  /// Plays the browser's last step, and ends with the app unlocked.
  private func comeBack(to location: String?, _ session: Session) async throws {
    let location = try #require(location)
    let visit = { (address: String) in
      try Program.run(["curl", "--silent", "--noproxy", "*", address]).output
    }
    #expect(try visit(location.replacing("state=", with: "state=x")) == "")
    #expect(try visit(location) == "Bye")
    try await session.finishBrowserSignIn()
    try await session.choosePasscode(Phone.passcode)
  }

  @Test func withTheSandbox() async throws {
    let bank = try Bank(path: ":memory:")
    let server = try BankServer(bank, home: Folder(folder.path))
    let trust = Trust(anchor: server.profile.anchor, pins: server.profile.pins)
    let transport = CurlTransport(trust: trust)
    let services = services(at: server.profile.address, by: transport)
    let page = try await services.session.beginBrowserSignIn(closingMessage: "Bye")
    let password = try bank.demoSignIn().password
    let code = try bank.code(for: "demo")
    let form = ["username": "demo", "password": password, "otp": code]
    let answer = try await transport.send(.form(page, form), timeout: 60)
    try await comeBack(to: answer.headers["location"], services.session)
    #expect(await services.backend.list(CachedAccounts.feed).refresh(.now) == nil)
    withExtendedLifetime(server) {}
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: glewlwyd), "`make test-outside` unpacks Glewlwyd"))
  func withGlewlwyd() async throws {
    let port = try HTTPServer(port: 0, tls: nil) { _ in .drop }.port
    let (key, api) = (try SigningKey(), "https://127.0.0.1:\(port)/api")
    let certificate = try key.loopbackCertificate(named: "Provider")
    let trust = Trust(anchor: certificate, pins: [key.pin])
    let provider = try await startGlewlwyd(port: port, key: key, certificate: trust.anchor)
    let transport = CurlTransport(trust: trust)
    let call = { (method: String, path: String, body: [String: Any]) in
      let headers = ["content-type": "application/json", "cookie": self.cookie]
      let json = try JSONSerialization.data(withJSONObject: body)
      let request = HTTPRequest(method, api + path, headers: headers, body: json)
      let reply = try await transport.send(request, timeout: 60)
      try #require(reply.isSuccess, "\(path): \(reply.status) \(reply.body.text)")
      if let header = reply.headers["set-cookie"] {
        self.cookie = String(header.prefix { $0 != ";" })
      }
    }
    // A new database has this administrator.
    try await call("POST", "/auth/", ["username": "admin", "password": "password"])
    var settings: [String: Any] = [
      "iss": api + "/oidc", "jwt-type": "rsa", "jwt-key-size": "256",
      "key": try folder.read("rsa.pem"), "cert": try folder.read("rsa.pub"),
      "access-token-duration": 300, "refresh-token-duration": 3600,
      "code-duration": 60, "refresh-token-one-use": "always",
      "subject-type": "public", "scope": [String](),
    ]
    for name in ["jwks-show", "pkce-allowed", "pkce-required", "refresh-token-rolling"] {
      settings[name] = true
    }
    let grants = ["code", "refresh", "id-token"]
    for name in grants + ["token", "none", "password", "client"] {
      settings["auth-type-\(name)-enabled"] = grants.contains(name)
    }
    let plugin: [String: Any] = [
      "module": "oidc", "name": "oidc", "display_name": "oidc", "parameters": settings,
    ]
    try await call("POST", "/mod/plugin/", plugin)
    let scope: [String: Any] = [
      "name": "bank", "password_required": true, "password_max_age": 0,
      "scheme": [String: String](),
    ]
    try await call("POST", "/scope/", scope)
    let user: [String: Any] = [
      "username": "customer", "password": "a password", "enabled": true,
      "scope": ["openid", "bank", "g_profile"],
    ]
    try await call("POST", "/user/", user)

    let services = services(at: api + "/oidc", by: transport)
    let page = try await services.session.beginBrowserSignIn(closingMessage: "Bye")
    let redirect = try #require(HTTPRequest("GET", page).query["redirect_uri"])
    let client: [String: Any] = [
      "client_id": "bankapp", "confidential": false, "enabled": true,
      "redirect_uri": [redirect], "authorization_type": ["code", "refresh_token"],
      "scope": [String](),
    ]
    try await call("POST", "/client/", client)
    cookie = ""
    try await call("POST", "/auth/", ["username": "customer", "password": "a password"])
    try await call("PUT", "/auth/grant/bankapp", ["scope": "openid bank"])
    let answer = try await transport.send(
      HTTPRequest("GET", page + "&g_continue", headers: ["cookie": cookie]), timeout: 60)
    try await comeBack(to: answer.headers["location"], services.session)

    // A lock forgets the access token, and a refresh token works once, so the later rounds prove the rotation.
    var tokens: Set<Secret> = []
    for _ in 1...3 {
      let token = try await services.session.accessToken()
      tokens.insert(token)
      let headers = ["authorization": "Bearer " + token.exposed]
      let request = HTTPRequest("GET", api + "/oidc/userinfo", headers: headers)
      #expect(try await transport.send(request, timeout: 60).status == 200)
      services.session.lock(because: .idle)
      try await services.session.unlock(passcode: Phone.passcode)
    }
    #expect(tokens.count == 3)
    try await provider.stop(by: SIGKILL)
  }

  private func startGlewlwyd(port: Int, key: SigningKey, certificate: String) async throws -> RunningProgram {
    try folder.write("tls.key", key.pem.exposed)
    try folder.write("tls.pem", certificate)
    let setup =
      #"cd "$1" && zcat "$2"/usr/share/doc/glewlwyd/database/init.sqlite3.sql.gz | sqlite3 db && openssl genrsa -out rsa.pem 2048 && openssl rsa -in rsa.pem -pubout -out rsa.pub"#
    try Program.run(["sh", "-c", setup, "sh", folder.path, Self.glewlwyd]).checked()
    let modules = Self.glewlwyd + "/usr/lib/glewlwyd/"
    let texts = [
      "bind_address": "127.0.0.1",
      "external_url": "https://127.0.0.1:\(port)",
      "api_prefix": "api",
      "login_url": "login.html",
      "log_mode": "console",
      "log_level": "INFO",
      "session_key": "SESSION",
      "admin_scope": "g_admin",
      "profile_scope": "g_profile",
      "hash_algorithm": "SHA512",
      "user_module_path": modules + "user",
      "client_module_path": modules + "client",
      "user_auth_scheme_module_path": modules + "scheme",
      "plugin_module_path": modules + "plugin",
      "user_middleware_module_path": folder["none"],
      "secure_connection_key_file": folder["tls.key"],
      "secure_connection_pem_file": folder["tls.pem"],
    ]
    let textSettings = texts.map { "\($0)=\"\($1)\"\n" }.joined()
    let otherSettings = """
      port=\(port)
      use_secure_connection=true
      database={type="sqlite3"; path="\(folder["db"])";};

      """
    try folder.write("conf", textSettings + otherSettings)
    let program = try RunningProgram([Self.glewlwyd + "/usr/bin/glewlwyd", "-c", folder["conf"]])
    var log: [String] = []
    while let line = await program.nextLine() {
      if line.contains("started on port") { return program }
      log.append(line)
    }
    throw Mismatch(log.joined(separator: "\n"))
  }
}
