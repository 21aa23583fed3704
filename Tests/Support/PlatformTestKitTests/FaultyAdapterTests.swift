import CoreCryptography
import CorePlatform
import Foundation
import LinuxCrypto
import Operations
import PlatformTestKit
import Primitives
import ServiceErrors
import SessionModel
import Synchronization
import Testing

/// Each suite must fail an adapter that has a likely mistake.
struct FaultyAdapterTests {
  private struct TrustingCryptography: Cryptography {
    let real: OpenSSLCryptography = OpenSSLCryptography()
    var ignoresHMACKey: Bool = false

    func sha256(_ data: Data) -> Data { real.sha256(data) }
    func makeCipher(key: SymmetricKey) throws(CryptoFailure) -> any Cipher { try real.makeCipher(key: key) }
    func isValidSignature(_ signature: Data, of message: Data, by key: PublicKey, algorithm: SignatureAlgorithm) -> Bool
    { true }

    func makeAuthenticator(key: SymmetricKey) -> any MessageAuthenticating {
      real.makeAuthenticator(key: ignoresHMACKey ? SymmetricKey(Data(count: 32)) : key)
    }

    func scrypt(_ password: Data, salt: Data, cost: Int) throws(CryptoFailure) -> SymmetricKey {
      try real.scrypt(password, salt: salt, cost: cost)
    }
  }

  /// Has one slot for everything, and never fails.
  private final class OneSlot: SecretStoring, Exporting {
    private let slot: Mutex<Data?> = Mutex(nil)

    func load() -> Data? { slot.withLock { $0 } }
    func save(_ data: Data) { slot.withLock { $0 = data } }
    func remove() { slot.withLock { $0 = nil } }

    func export(_ document: Data, named name: String) -> String {
      save(document)
      return name
    }
  }

  /// What a port starts with: every method is there, and none does anything.
  private struct Stub: IntegrityChecking, CrashReporting, LocalUnlocking {
    let signals: [IntegritySignal] = []
    let condition: VaultCondition = .absent

    func install() {}
    func lastCrash() -> CrashReport? { nil }
    func removeLastCrash() {}
    func create(passcode: Secret, secrets: Data) -> SymmetricKey { SymmetricKey(Data(count: 32)) }
    func unlock(passcode: Secret) throws(SessionError) -> (key: SymmetricKey, secrets: Data) { throw .passcodeTooShort }
    func changePasscode(to passcode: Secret, key: SymmetricKey) {}
    func store(_ secrets: Data, key: SymmetricKey) {}
    func erase() {}
  }

  private struct LengthEstimator: StrengthEstimating {
    func bitsToGuess(_ secret: Secret, ownWords: [String]) -> Int { secret.exposed.count * 4 }
  }

  private struct ImpersonalEstimator: StrengthEstimating {
    func bitsToGuess(_ secret: Secret, ownWords: [String]) -> Int {
      ZxcvbnEstimator().bitsToGuess(secret, ownWords: [])
    }
  }

  private struct SilentPush: PushDelivering {
    func subscribe() async {}
    func next() async -> Push? { nil }
  }

  private final class UndecodedRedirect: BrowserRedirecting, RedirectListening {
    let redirectURI: String = "bankapp://callback"

    func makeListener(state: String, closingMessage: String) -> any RedirectListening { self }
    func redirectParameters(from pageURL: String) -> [String: String]? { ["code": "a%2Bb"] }
    func cancel() {}
  }

  private func unmetRequirement(of suite: () async throws -> Void) async -> String? {
    await #expect(throws: UnmetRequirement.self) { try await suite() }?.requirement
  }

  @Test func aSignatureCheckThatAlwaysPasses() async {
    let unmet = await unmetRequirement { try CryptographySuite.run(on: TrustingCryptography()) }
    #expect(unmet == "refuse the RS256 signature of another message")
  }

  @Test func anEstimatorThatOnlyCountsCharacters() async {
    let unmet = await unmetRequirement { try StrengthEstimatingSuite.run(on: LengthEstimator()) }
    #expect(unmet == "find a common password easy to guess")
  }

  @Test func anEstimatorThatIgnoresOwnWords() async {
    let unmet = await unmetRequirement { try StrengthEstimatingSuite.run(on: ImpersonalEstimator()) }
    #expect(unmet == "try the customer's own words, in any letter case")
  }

  @Test func anHMACThatIgnoresItsKey() async {
    let unmet = await unmetRequirement { try CryptographySuite.run(on: TrustingCryptography(ignoresHMACKey: true)) }
    #expect(unmet == "compute HMAC-SHA-256")
  }

  @Test func aStoreThatTakesUnreadableForAbsent() async {
    let store = OneSlot()
    let unmet = await unmetRequirement {
      try await SecretStoringSuite.run(makeAdapter: { store }, makeUnreadable: store.remove)
    }
    #expect(unmet == "throw, and not load nil, while stored bytes cannot be read")
  }

  @Test func anExporterThatOverwrites() async {
    let exporter = OneSlot()
    let unmet = await unmetRequirement {
      try ExportingSuite.run(on: exporter) { _ in exporter.load() ?? Data() }
    }
    #expect(unmet == "keep an earlier export of the same name unchanged")
  }

  @Test func aRedirectThatIsNotDecoded() async {
    let unmet = await unmetRequirement {
      try await BrowserRedirectingSuite.run(on: UndecodedRedirect()) { _ in }
    }
    #expect(unmet == "return the redirect's code, decoded")
  }

  @MainActor
  @Test func aPushThatNeverComes() async {
    await #expect(throws: UnmetRequirement.self) {
      try await PushDeliveringSuite.run(on: SilentPush()) { "accounts" }
    }
  }

  @Test func stubs() async {
    #expect(throws: UnmetRequirement.self) {
      try IntegrityCheckingSuite.run(clean: Stub(), compromised: Stub(), raising: .debugger)
    }
    await #expect(throws: UnmetRequirement.self) {
      try await CrashReportingSuite.run(makeAdapter: { Stub() }, crash: { 6 })
    }
    await #expect(throws: UnmetRequirement.self) {
      try await LocalUnlockingSuite.run { Stub() }
    }
  }
}
