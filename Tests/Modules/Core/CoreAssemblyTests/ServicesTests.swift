import BankTestKit
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreHTTP
import CorePlatform
import CoreStorage
import CoreTelemetry
import LinuxCrypto
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import TestSupport
import Testing

@MainActor
struct ServicesTests {
  private final class SilentPush: PushDelivering {
    func subscribe() async {}
    func next() async -> Push? { nil }
  }

  @Test func signingOutWipesTheAppsFilesAndNoOthers() async throws {
    let phone = try await Phone.signedIn()
    phone.services.featureFiles = ["draft.json"]
    try phone.valueStorage.storedValue(named: "draft.json").save(1)
    try phone.appearance.save(Appearance(locale: "de"))
    for name in ["crash.bin", "kept-damaged-3-outbox.db", "notes.txt"] {
      try phone.folder.write("home/" + name, "")
    }
    try await phone.session.signOut(keepingOperations: false)
    #expect(try phone.home.list().sorted() == ["flags.json", "notes.txt"])
  }

  @Test func aFileThatCannotBeRemovedFailsTheSignOut() async throws {
    let phone = try await Phone.signedIn()
    try phone.folder.makeFolder("home/audit.json.new")
    await #expect(throws: SessionError.service(.storageUnavailable)) {
      try await phone.session.signOut(keepingOperations: false)
    }
  }

  @Test func aSessionThatOutlivesItsServicesStillWipesTheHome() async throws {
    let phone = try await Phone.signedIn()
    phone.launch()
    let session = Services(environment: phone.environment).session
    try await session.signOut(keepingOperations: false)
    #expect(try phone.home.list() == ["flags.json"])
  }

  @Test func aConsentThatCannotBeReadIsLogged() async throws {
    let phone = try await Phone.signedIn()
    phone.services.consents = ConsentSource(feeds: []) { (_) throws(ServiceError) in throw .storageUnavailable }
    phone.services.telemetry.record("screen", for: .analytics)
    #expect(try phone.home.loggedFailures() == ["consent.read": "storageUnavailable"])
  }

  @Test func thePlatformsOwnUnlockingAndPushAreUsed() async throws {
    let phone = try Phone()
    let push = SilentPush()
    phone.environment.platform.push = push
    phone.environment.platform.unlocking = Vault(
      storage: SecretFile("keychain", in: Folder(phone.folder.path)),
      cryptography: OpenSSLCryptography(),
      cost: 1,
      time: phone.time,
      entropy: phone.entropy
    )
    try await phone.signIn()
    #expect(phone.services.push as? SilentPush === push)
    #expect(phone.folder.has("keychain"))
    #expect(!phone.home.has("vault.json"))

    try await phone.session.signOut(keepingOperations: false)
    #expect(!phone.folder.has("keychain"))
    #expect(phone.session.state == .signedOut)
  }

  @Test func withNoConsentSourceOnlyAuditEventsAreSent() async throws {
    let phone = try await Phone.signedIn()
    phone.services.telemetry.record("screen", for: .analytics)
    await phone.services.telemetry.flush()
    #expect(!phone.network.sent.contains { $0.body.text.contains("analytics") })
    #expect(try Set(phone.bank.telemetry(of: "demo").map(\.purpose)) == ["audit"])
  }

  @Test func theTimerLocksAnIdleSession() async throws {
    let phone = try await Phone.signedIn()
    phone.time.advance(by: 299)
    await phone.tick()
    #expect(phone.session.isAboutToLock)
    phone.time.advance(by: 1)
    await phone.tick()
    #expect(phone.session.state == .locked(.idle))
  }
}
