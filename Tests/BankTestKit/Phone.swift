import CoreDI
import CoreFeatureFlags
import CoreNetworking
import CorePersistence
import CoreSecurity
import CoreSession
import CoreSync
import FeatureKit
import SandboxBank
import SharedKernel
import TestKit
import TestSupport

/// The real client core on real files, and the real sandbox, in one process and on one clock.
@MainActor
public final class Phone {
  private struct Sound: IntegrityChecking {
    let signals: [IntegritySignal] = []
  }

  public static let passcode: Secret = Secret("correct horse")

  public let time: ManualTime
  public let bank: Bank
  public let wire: Wire
  public let folder: ScratchFolder
  /// What the next launch runs on.
  public var environment: Environment
  public private(set) var services: Services
  public private(set) var lifecycle: Lifecycle?
  public var feeds: [AnyFeed] = []

  /// - Parameter other: A phone whose bank this one shares.
  public init(
    seed: Int = 1, transactions: Int = 12, hasProducts: Bool = true, beside other: Phone? = nil,
    bankFile: String = ":memory:"
  ) throws {
    var setup = Bank.Setup()
    time = other?.time ?? ManualTime()
    (setup.time, setup.entropy, setup.passwordCost) = (time, SeededEntropy(seed: seed), 1)
    (setup.transactions, setup.seedsProducts) = (transactions, hasProducts)
    bank = try other?.bank ?? Bank(path: bankFile, setup: setup)
    wire = Wire(to: bank)
    folder = try ScratchFolder()
    try folder.makeFolder("home")
    environment = Environment(home: Folder(folder["home"]), address: Wire.address, transport: wire)
    (environment.time, environment.entropy, environment.integrity) = (
      time, SeededEntropy(seed: other == nil ? ~seed : seed << 20), Sound()
    )
    (environment.passcodeCost, environment.exporter) = (1, FolderExporter(Folder(folder["exports"])))
    services = Services(environment)
  }

  public static func signedIn(transactions: Int = 12, beside other: Phone? = nil) async throws -> Phone {
    let phone = try Phone(transactions: transactions, beside: other)
    try await phone.signIn()
    return phone
  }

  // What the app's wiring hands to features, whose tests may not see `CoreDI`.
  public var outbox: Outbox { services.outbox }
  public var appearance: PlainFile<Appearance> { services.appearance }
  public var device: String { services.device }
  public var home: Folder { environment.home }
  public var entropy: any Entropy { environment.entropy }
  public var exporter: any Exporting { environment.exporter }
  public var session: Session { services.session }
  public var backend: Backend { services.backend }

  /// A code that works. The clock moves on, so there is always one.
  public func code(for username: String = "demo") throws -> String {
    time.advance(by: 30)
    return try bank.code(for: username)
  }

  public func signIn(as username: String = "demo") async throws {
    if lifecycle == nil { launch() }
    try await session.signIn(username: username, password: Secret(bank.demoSignIn().password), staysSignedIn: true)
    try await session.verify(code: Secret(code(for: username)))
    if session.state == .choosingPasscode { try await session.choosePasscode(Self.passcode) }
    await services.work.settled()
  }

  /// Starts the app anew, locked, with nothing but its files.
  public func launch() {
    lifecycle = nil
    services.stores.close()
    services = Services(environment)
    lifecycle = Lifecycle(services) { [weak self] in self?.feeds ?? [] }
  }

  public func unlock() async throws {
    try await session.unlock(passcode: Self.passcode)
    await services.work.settled()
  }

  public func goOffline() async {
    wire.mishap = { _ in .unreachable }
    await services.flags.refresh(owner: .person)
  }

  public func goOnline() async {
    wire.mishap = { _ in nil }
    await services.flags.refresh(owner: .person)
    await services.outbox.drain(.now)
    await sync()
  }

  public func sync() async {
    await services.work.settled()
    await services.engine.sync(owner: .person)
  }

  /// Syncs the feature, and shows its first screen.
  public func probe(_ feature: some Feature) async throws -> ScreenProbe {
    feeds += feature.feeds
    await sync()
    let probe = ScreenProbe(feature.routes, work: services.work, time: time) { [self] in services.client.monitor.state }
    try await probe.run("open " + feature.id)
    return probe
  }
}
