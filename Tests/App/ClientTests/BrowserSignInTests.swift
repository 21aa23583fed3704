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
    var environment = Environment(home: home, address: address, platform: .linux(home: home, transport: transport))
    environment.passcodeCost = 1
    return Services(environment: environment)
  }

  /// Plays the browser's last step, and ends with the app unlocked.
  private func comeBack(to location: String?, _ session: Session) async throws {
    let location = try #require(location)
    let visit = { (address: String) in try Program.run(["curl", "--silent", "--noproxy", "*", address]).output }
    #expect(try visit(location.replacing("state=", with: "state=x")) == "")
    #expect(try visit(location) == "Bye")
    try await session.finishBrowserSignIn()
    try await session.choosePasscode(Phone.passcode)
  }

  @Test func withTheSandbox() async throws {
    let bank = try Bank(path: ":memory:")
    let server = try BankServer(bank, home: Folder(folder.path))
    let transport = CurlTransport(trust: Trust(anchor: server.profile.anchor, pins: server.profile.pins))
    let services = services(at: server.profile.address, by: transport)
    let page = try await services.session.beginBrowserSignIn(closingMessage: "Bye")
    let form = ["username": "demo", "password": try bank.demoSignIn().password, "otp": try bank.code(for: "demo")]
    try await comeBack(to: transport.send(.form(page, form), timeout: 60).headers["location"], services.session)
    #expect(await services.backend.list(CachedAccounts.feed).refresh(.now) == nil)
    withExtendedLifetime(server) {}
  }

  @Test(.enabled(if: FileManager.default.fileExists(atPath: glewlwyd), "`make test-outside` unpacks Glewlwyd"))
  func withGlewlwyd() async throws {
    let port = try HTTPServer(port: 0, tls: nil) { _ in .drop }.port
    let (key, api) = (try SigningKey(), "https://127.0.0.1:\(port)/api")
    let trust = Trust(anchor: try key.loopbackCertificate(named: "Provider"), pins: [key.pin])
    let provider = try await startGlewlwyd(port: port, key: key, certificate: trust.anchor)
    let transport = CurlTransport(trust: trust)
    let call = { (method: String, path: String, body: [String: Any]) in
      let headers = ["content-type": "application/json", "cookie": self.cookie]
      let reply = try await transport.send(
        HTTPRequest(method, api + path, headers: headers, body: JSONSerialization.data(withJSONObject: body)),
        timeout: 60)
      try #require(reply.isSuccess, "\(path): \(reply.status) \(reply.body.text)")
      self.cookie = reply.headers["set-cookie"].map { String($0.prefix { $0 != ";" }) } ?? self.cookie
    }
    // A new database has this administrator.
    try await call("POST", "/auth/", ["username": "admin", "password": "password"])
    var settings: [String: Any] = [
      "iss": api + "/oidc", "jwt-type": "rsa", "jwt-key-size": "256", "key": try folder.read("rsa.pem"),
      "cert": try folder.read("rsa.pub"), "access-token-duration": 300, "refresh-token-duration": 3600,
      "code-duration": 60, "refresh-token-one-use": "always", "subject-type": "public", "scope": [String](),
    ]
    for name in [
      "jwks-show", "pkce-allowed", "pkce-required", "refresh-token-rolling", "auth-type-code-enabled",
      "auth-type-refresh-enabled", "auth-type-id-token-enabled",
    ] { settings[name] = true }
    for name in ["token", "none", "password", "client"] { settings["auth-type-\(name)-enabled"] = false }
    try await call(
      "POST", "/mod/plugin/", ["module": "oidc", "name": "oidc", "display_name": "oidc", "parameters": settings])
    try await call(
      "POST", "/scope/",
      ["name": "bank", "password_required": true, "password_max_age": 0, "scheme": [String: String]()])
    try await call(
      "POST", "/user/",
      ["username": "customer", "password": "a password", "enabled": true, "scope": ["openid", "bank", "g_profile"]])

    let services = services(at: api + "/oidc", by: transport)
    let page = try await services.session.beginBrowserSignIn(closingMessage: "Bye")
    let redirect = try #require(HTTPRequest("GET", page).query["redirect_uri"])
    try await call(
      "POST", "/client/",
      [
        "client_id": "bankapp", "confidential": false, "enabled": true, "redirect_uri": [redirect],
        "authorization_type": ["code", "refresh_token"], "scope": [String](),
      ])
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
      #expect(
        try await transport.send(
          HTTPRequest("GET", api + "/oidc/userinfo", headers: ["authorization": "Bearer " + token.exposed]), timeout: 60
        ).status == 200)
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
      "bind_address": "127.0.0.1", "external_url": "https://127.0.0.1:\(port)", "api_prefix": "api",
      "login_url": "login.html", "log_mode": "console", "log_level": "INFO", "session_key": "SESSION",
      "admin_scope": "g_admin", "profile_scope": "g_profile", "hash_algorithm": "SHA512",
      "user_module_path": modules + "user", "client_module_path": modules + "client",
      "user_auth_scheme_module_path": modules + "scheme", "plugin_module_path": modules + "plugin",
      "user_middleware_module_path": folder["none"], "secure_connection_key_file": folder["tls.key"],
      "secure_connection_pem_file": folder["tls.pem"],
    ]
    try folder.write(
      "conf",
      texts.map { "\($0)=\"\($1)\"\n" }.joined()
        + "port=\(port)\nuse_secure_connection=true\ndatabase={type=\"sqlite3\"; path=\"\(folder["db"])\";};\n")
    let program = try RunningProgram([Self.glewlwyd + "/usr/bin/glewlwyd", "-c", folder["conf"]])
    var log: [String] = []
    while let line = await program.nextLine() {
      if line.contains("started on port") { return program }
      log.append(line)
    }
    throw Mismatch(log.joined(separator: "\n"))
  }
}
