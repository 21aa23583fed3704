import AppShell
import BankComposition
import BankTestKit
import CoreAPI
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import CorePlatform
import CoreStorage
import DomainAccount
import FeatureInterface
import Foundation
import LinuxPlatform
import Primitives
import Queries
import SandboxBank
import SessionModel
import Synchronization
import TestKit
import TestSupport

/// The client core, signed in over TLS to a sandbox in a process of its own.
@MainActor
final class Customer {
  private final class Recorder: HTTPTransport {
    let curl: CurlTransport
    let replies: Mutex<[Data]?> = Mutex(nil)

    init(trust: Trust) { curl = CurlTransport(trust: trust) }

    func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
      let response = try await curl.send(request, timeout: timeout)
      replies.withLock { $0?.append(response.body) }
      return response
    }
  }

  private let folder: ScratchFolder
  private let programs: String
  private let bank: RunningProgram
  private let transport: Recorder
  private let services: Services
  private let demo: DemoSignIn

  init(transactions: Int, programs: String) async throws {
    self.programs = programs
    folder = try ScratchFolder()
    let serve = [programs + "/bank-sandbox", "serve", "--home", folder["bank"]]
    bank = try RunningProgram(serve + ["--transactions", String(transactions)])
    _ = await bank.nextLine()
    let profileJSON = try Data(folder.bytes("bank/profile.json"))
    let demoJSON = try Data(folder.bytes("bank/demo.json"))
    let profile = try JSON.decode(BankServer.Profile.self, from: profileJSON)
    demo = try JSON.decode(DemoSignIn.self, from: demoJSON)
    transport = Recorder(trust: Trust(anchor: profile.anchor, pins: profile.pins))
    try folder.makeFolder("core")
    let home = Folder(folder["core"])
    let platform = Platform.linux(home: home, transport: transport)
    let environment = Environment(home: home, address: profile.address, platform: platform)
    services = Services(environment: environment)
    // The feature's own feeds, so that the sync decodes the wire types that the app does.
    let features = try BankApplication.makeRegistry(services: services).features
    let feeds = features.filter { $0.id == "accounts" }.flatMap(\.feeds)
    services.engine.declared = { feeds }
    try await services.session.signIn(username: demo.username, password: Secret(demo.password), staysSignedIn: false)
    try await services.session.verify(code: Secret(code()))
    try await services.session.choosePasscode(Phone.passcode)
  }

  /// With no script it prints its first screen at once, as a terminal draws it, and waits for no network.
  var appCommand: [String] {
    let files = ["--home", folder["app"], "--profile", folder["bank/profile.json"]]
    return [programs + "/bankapp"] + files + ["--locale", "en_US", "--json"]
  }

  func firstSync() async throws -> Double {
    services.session.lock(because: .requested)
    try services.stores.removeCache()
    try await services.session.unlock(passcode: Phone.passcode)
    return try await timed {
      if let problem = await services.engine.sync() { throw problem }
    }
  }

  func pagesOfHistory() async throws -> [Data] {
    try await recording { _ = try await firstSync() }.filter { $0.count > 100_000 }
  }

  func firstPage() async throws -> Double {
    let accountID = try accounts().first?.id ?? ""
    let history = services.backend.paged(CachedAccounts.history(accountID))
    return try await timed {
      guard try await history.page(nil, 25, { _ in true }).items.count == 25 else {
        throw Mismatch("the page is short")
      }
    }
  }

  func quietSync() async throws -> (requestsPerFeed: Double, largestReply: Int) {
    let replies = try await recording { await services.engine.sync() }
    // Each account has a feed, and so has the list of accounts.
    let feedCount = try accounts().count + 1
    let largestReply = replies.map(\.count).max() ?? 0
    return (Double(replies.count) / Double(feedCount), largestReply)
  }

  /// The built app on its first launch, at the home screen after its first sync.
  func signInToApp() async throws -> ScriptedApp {
    let app = try ScriptedApp(command: appCommand)
    try await app.take(
      "fill username demo", "fill password " + demo.password, "press sign-in",
      "fill code " + (try code()), "press verify",
      "fill passcode " + ScriptedApp.passcode, "press save",
      expecting: "Total balance"
    )
    return app
  }

  /// The built app on a later launch, at the first account's history.
  func openHistoryInApp() async throws -> ScriptedApp {
    let app = try ScriptedApp(command: appCommand)
    try await app.take("fill passcode " + ScriptedApp.passcode, "press unlock", expecting: "Total balance")
    try await app.openHistory()
    return app
  }

  private func accounts() throws -> [Account] {
    try services.backend.list(CachedAccounts.feed).read()?.value ?? []
  }

  private func code() throws -> String {
    let command = [programs + "/bank-sandbox", "code", "--home", folder["bank"]]
    return try Program.run(command).checked().output.trimmed
  }

  private func recording(_ work: () async throws -> Void) async throws -> [Data] {
    transport.replies.withLock { $0 = [] }
    try await work()
    return transport.replies.withLock { $0.take() } ?? []
  }
}
