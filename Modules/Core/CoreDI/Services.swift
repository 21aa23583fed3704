import CoreAnalytics
import CoreFeatureFlags
import CoreLogging
import CoreNetworking
import CorePersistence
import CorePush
import CoreSecurity
import CoreSession
import CoreSync
import SharedKernel

/// The core services of one app. Each is made when it is first asked for, and making one opens no database.
@MainActor
public final class Services {
  private struct Consent: Decodable {
    let id: String
    let isGiven: Bool
  }

  private static let consents: Feed<Consent> = Feed("consents", freshness: .hours(24))

  public let environment: Environment
  public let work: BackgroundWork = BackgroundWork()

  public init(_ environment: Environment) { self.environment = environment }

  public private(set) lazy var log: Log = Log(time: environment.time, path: environment.home["app.log"])
  public private(set) lazy var appearance: PlainFile<Appearance> = PlainFile("appearance.json", in: environment.home)
  public private(set) lazy var stores: LocalStores = LocalStores(folder: environment.home, options: environment.storage)
  public private(set) lazy var backend: Backend = Backend(engine: engine, outbox: outbox, client: client)
  public private(set) lazy var push: any PushDelivering = LongPoll(client: client, time: environment.time)
  private lazy var deviceFile: PlainFile<String> = PlainFile("device.json", in: environment.home)

  public private(set) lazy var client: APIClient = APIClient(
    address: environment.address, transport: environment.transport, time: environment.time,
    entropy: environment.entropy, log: log
  ) { [weak self] in
    guard let self else { return [:] }
    return ["app-version": Release.version, "device-id": device, "accept-language": locale.language.rawValue]
  }

  public private(set) lazy var engine: SyncEngine = SyncEngine(
    stores: stores, client: client, time: environment.time, width: environment.syncWidth,
    pageSize: environment.syncPageSize)

  public private(set) lazy var outbox: Outbox = Outbox(
    engine: engine, client: client, time: environment.time, entropy: environment.entropy, work: work)

  public private(set) lazy var flags: FeatureFlags = FeatureFlags(
    folder: environment.home, client: client, defaults: environment.flagDefaults
  ) { [weak self] in self?.device ?? "" }

  public private(set) lazy var telemetry: Telemetry = Telemetry(
    folder: environment.home, client: client, time: environment.time, entropy: environment.entropy
  ) { [backend] purpose in
    (try? backend.list(Self.consents).read())?.value.contains { $0.id == purpose.rawValue && $0.isGiven } == true
  }

  public private(set) lazy var session: Session = {
    let (time, entropy) = (environment.time, environment.entropy)
    let storage = HomeStorage(home: environment.home, stores: stores) {
      [telemetry, deviceFile, appearance] () throws(ServiceError) in
      telemetry.forget()
      try deviceFile.save(nil)
      try appearance.save(nil)
    }
    let session = Session(
      provider: IdentityProvider(issuer: environment.issuer, clientID: "bankapp", client: client, time: time),
      vault: Vault(storage: environment.secrets, cost: environment.passcodeCost, time: time, entropy: entropy),
      storage: storage, time: time, entropy: entropy)
    client.authorizer = session
    return session
  }()

  /// Observable.
  public var locale: LocaleID {
    environment.forcedLocale ?? appearance.value?.locale.flatMap(LocaleID.init) ?? environment.systemLocale
  }

  /// A random id, which sign-out forgets.
  public var device: String {
    if let known = deviceFile.value { return known }
    let id = environment.entropy.uuid()
    try? deviceFile.save(id)
    return id
  }
}
