import CoreAPI
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreOffline
import CorePlatform
import CoreStorage
import FeatureInterface
import LinuxPlatform
import Operations
import Primitives
import Queries
import SandboxBank
import SessionModel
import TestKit
import TestSupport

/// The real client core on real files, and the real sandbox, in one process and on one clock.
@MainActor
public final class Phone {
  private struct NoIntegritySignals: IntegrityChecking {
    let signals: [IntegritySignal] = []
  }

  public static let passcode: Secret = Secret("correct horse")

  public let time: ManualTime
  public let network: FakeNetwork
  public let folder: ScratchFolder
  /// What the next launch runs on.
  public var environment: Environment
  public private(set) var services: Services
  public private(set) var lifecycle: Lifecycle?
  /// The feeds that are synced.
  public var feeds: [AnyFeed] = []
  private let bankSetup: Bank.Setup

  /// - Parameter other: A phone whose bank and clock this one shares.
  public init(
    seed: Int = 1,
    transactions: Int = 12,
    hasProducts: Bool = true,
    beside other: Phone? = nil,
    bankFile: String = ":memory:"
  ) throws {
    time = other?.time ?? ManualTime()
    var setup = Bank.Setup()
    setup.time = time
    setup.entropy = SeededEntropy(seed: seed)
    setup.passwordCost = 1
    setup.transactions = transactions
    setup.seedsProducts = hasProducts
    bankSetup = setup
    network = FakeNetwork(to: try other?.bank ?? Bank(path: bankFile, setup: setup))

    folder = try ScratchFolder()
    try folder.makeFolder("home")
    let home = Folder(folder["home"])
    var platform = Platform.linux(home: home, transport: network)
    platform.integrity = NoIntegritySignals()
    platform.exporter = FolderExporter(Folder(folder["exports"]))

    environment = Environment(home: home, address: FakeNetwork.address, platform: platform)
    environment.time = time
    // No two parties may draw the same random bytes.
    environment.entropy = SeededEntropy(seed: other == nil ? ~seed : seed << 20)
    environment.passcodeCost = 1
    services = Services(environment: environment)
  }

  public static func signedIn(transactions: Int = 12, beside other: Phone? = nil) async throws -> Phone {
    let phone = try Phone(transactions: transactions, beside: other)
    try await phone.signIn()
    return phone
  }

  public var bank: Bank { network.bank }

  /// Replaces the bank by a backup of it. Requests that are on their way reach the old one first.
  public func restoreBank(from path: String) throws {
    network.deliverLate()
    network.bank = try Bank(path: path, setup: bankSetup)
  }

  // The services that a module's tests need, since they may not import `CoreAssembly`.
  public var outbox: Outbox { services.outbox }
  public var engine: SyncEngine { services.engine }
  public var stores: LocalStores { services.stores }
  public var client: APIClient { services.client }
  public var work: BackgroundWork { services.work }
  public var appearance: PlainFile<Appearance> { services.appearance }
  public var valueStorage: any ValueStorage { services.valueStorage }
  public var device: String { services.device }
  public var home: Folder { environment.home }
  public var entropy: any Entropy { environment.entropy }
  public var exporter: any Exporting { environment.platform.exporter }
  public var session: Session { services.session }
  public var backend: Backend { services.backend }

  /// Takes effect at the next launch.
  public var storageOptions: Database.Options {
    get { environment.storage }
    set { environment.storage = newValue }
  }

  /// Takes effect at the next launch.
  public var syncPageSize: Int {
    get { environment.syncPageSize }
    set { environment.syncPageSize = newValue }
  }

  /// A one-time code that has not been used. The clock moves on, so there is always one.
  public func code(for username: String = "demo") throws -> String {
    time.advance(by: 30)
    return try bank.code(for: username)
  }

  public func signIn(as username: String = "demo") async throws {
    if lifecycle == nil { launch() }
    let password = Secret(try bank.demoSignIn().password)
    try await session.signIn(username: username, password: password, staysSignedIn: true)
    try await session.verify(code: Secret(code(for: username)))
    if session.state == .choosingPasscode {
      try await session.choosePasscode(Self.passcode)
    }
    await work.settled()
  }

  /// Restarts the app. It comes up locked, with nothing but its files.
  public func launch() {
    lifecycle = nil
    services.stores.close()
    services = Services(environment: environment)
    lifecycle = Lifecycle(services) { [weak self] in self?.feeds ?? [] }
  }

  public func unlock() async throws {
    try await session.unlock(passcode: Self.passcode)
    await work.settled()
  }

  public func goOffline() async {
    network.fault = { _ in .unreachable }
    await services.flags.refresh(retry: .userInitiated)
  }

  public func goOnline() async {
    network.fault = { _ in nil }
    await services.flags.refresh(retry: .userInitiated)
    await outbox.drain(.now)
    await sync()
  }

  public func sync() async {
    await work.settled()
    await engine.sync(retry: .userInitiated)
  }

  /// Does what the app's timer does each second, and waits for the work that it starts.
  public func tick() async {
    lifecycle?.tick()
    await work.settled()
  }

  /// Syncs the feature, and shows its first screen.
  public func probe(_ feature: some Feature) async throws -> ScreenProbe {
    feeds += feature.feeds
    await sync()
    let probe = ScreenProbe(feature.routes, work: work, time: time) { [self] in
      client.monitor.state
    }
    try await probe.run("open " + feature.id)
    return probe
  }
}
