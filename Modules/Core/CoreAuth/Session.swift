import CoreCryptography
import CoreDiagnostics
import CorePlatform
import Foundation
import Observation
import Primitives
import Queries
import ServiceErrors
import SessionModel

/// Who is signed in, and whether their data is open. This file locks and unlocks; the extensions do the rest.
@MainActor @Observable
public final class Session {
  /// What the vault encrypts. The property names are part of the stored format.
  struct Record: Codable {
    /// The customer's id at the identity provider.
    let subject: String
    var refreshToken: Secret?
    /// When the bank last accepted a token.
    var lastContact: Date
    /// The latest time that the clock has shown.
    var latestSeen: Date
    /// Nil until the customer has signed in on the app's own screens.
    var username: String?
    /// Nil until the app has seen a password.
    var passwords: PasswordHashes?

    func encoded() throws(ServiceError) -> Data {
      guard let json = try? JSON.encode(self) else { throw .storageUnavailable }
      return json
    }
  }

  struct AccessToken {
    let value: Secret
    let validity: Range<Date>
  }

  private static let idleLimit: TimeInterval = .minutes(5)
  private static let warningTime: TimeInterval = 60
  private static let offlineLimit: TimeInterval = .days(7)
  /// A clock that is only being corrected moves back by less than this.
  private static let clockTolerance: TimeInterval = .minutes(5)

  public private(set) var state: SessionState = .signedOut
  /// Whether the idle lock is a minute away or less.
  public private(set) var isAboutToLock: Bool = false
  /// False once the provider is known to have no challenge endpoint.
  public internal(set) var offersPasswordSignIn: Bool = true
  /// Whether the passcode that unlocked the app is easy to guess, or is the customer's password.
  public internal(set) var needsBetterPasscode: Bool = false
  /// Sent after each change of `state`.
  public let changed: Signal = Signal()
  /// Goes up at each lock and sign-out.
  @ObservationIgnored public private(set) var generation: Int = 0

  let provider: IdentityProvider
  let browser: any BrowserRedirecting
  let vault: any LocalUnlocking
  let estimator: any StrengthEstimating
  let passwordHashCost: Int
  let storage: any SessionStorage
  let time: any TimeSource
  let entropy: any Entropy
  private let log: Log
  @ObservationIgnored var dataKey: SymmetricKey?
  /// Recognizes the passcode while the app is unlocked. It is never stored.
  @ObservationIgnored var passcodeHash: Data? {
    didSet { comparedPasswords = [] }
  }
  /// The keyed hashes of the new passwords that were compared with the passcode since it was last entered.
  @ObservationIgnored var comparedPasswords: Set<Data> = []
  @ObservationIgnored var record: Record?
  @ObservationIgnored var currentToken: AccessToken?
  @ObservationIgnored var refreshTask: Task<Result<Secret, ServiceError>, Never>?
  @ObservationIgnored var attempt: SignInAttempt?
  /// Goes up each time a sign-in is given up, so that a late reply does not bring its attempt back.
  @ObservationIgnored var signInGeneration: Int = 0
  /// Kept only while the first passcode is being chosen.
  @ObservationIgnored var signInPassword: Secret?
  @ObservationIgnored var browserSignIn: BrowserSignIn?
  @ObservationIgnored var hasLockedForUntrustedConnection: Bool = false
  @ObservationIgnored private var lastActivity: Date

  public init(
    provider: IdentityProvider,
    browser: any BrowserRedirecting,
    vault: any LocalUnlocking,
    estimator: any StrengthEstimating,
    passwordHashCost: Int,
    storage: any SessionStorage,
    time: any TimeSource,
    entropy: any Entropy,
    log: Log
  ) {
    self.provider = provider
    self.browser = browser
    self.vault = vault
    self.estimator = estimator
    self.passwordHashCost = passwordHashCost
    self.storage = storage
    self.time = time
    self.entropy = entropy
    self.log = log
    lastActivity = time.now
    state = closedState(because: .launch)
  }

  /// The customer's id at the identity provider. Nil while the app is locked.
  package var customerID: String? { record?.subject }

  /// Works with no network.
  public func unlock(passcode: Secret) async throws(SessionError) {
    try await trace(.unlock, success: state == .active ? .ok : .signInNeeded) { () throws(SessionError) in
      try await restoreSession(passcode: passcode)
    }
    try await review(passcode)
  }

  private func restoreSession(passcode: Secret) async throws(SessionError) {
    let opened = try await openVault(with: passcode)
    guard case .locked = state else { return }
    record = try Record(decoding: opened.secrets)
    dataKey = opened.key
    passcodeHash = keyedHash(of: passcode)
    lastActivity = time.now
    if let reason = reasonToSignIn {
      enter(.signInNeeded(reason))
    } else {
      try activate()
    }
  }

  /// Forgets the data key and the tokens. It wipes nothing.
  public func lock(because reason: SessionState.LockReason) {
    saveTimes()
    dataKey = nil
    passcodeHash = nil
    record = nil
    cancelSignIn()
    needsBetterPasscode = false
    enter(closedState(because: reason))
  }

  /// Call it for each thing that the customer does, before acting on it.
  public func noteActivity() {
    checkClock()
    lastActivity = time.now
    if isAboutToLock { isAboutToLock = false }
  }

  /// Locks, or asks for a sign-in, when the time has come. Call it about once a second.
  public func checkClock() {
    guard record != nil else { return }
    let idleTime = time.now.timeIntervalSince(lastActivity)
    if idleTime >= Self.idleLimit {
      lock(because: .idle)
      return
    }
    if state == .active, let reason = reasonToSignIn {
      enter(.signInNeeded(reason))
      return
    }
    updateLatestSeen()
    if !isAboutToLock, idleTime >= Self.idleLimit - Self.warningTime {
      isAboutToLock = true
    }
  }

  func activate() throws(SessionError) {
    guard let dataKey else { throw .service(.signInNeeded) }
    do {
      try storage.open(with: dataKey)
    } catch {
      lock(because: .launch)
      throw .service(error)
    }
    saveTimes()
    enter(.active)
  }

  func enter(_ next: SessionState) {
    if next != .active, next != .choosingPasscode {
      currentToken = nil
      generation += 1
      storage.close()
    }
    if next != .choosingPasscode { signInPassword = nil }
    state = next
    isAboutToLock = false
    lastActivity = time.now
    changed.send()
  }

  func saveRecord() throws(ServiceError) {
    guard let dataKey, let record else { return }
    try vault.store(record.encoded(), key: dataKey)
  }

  /// If the times cannot be saved, the next sign-in only comes sooner, so the failure is logged and stops nothing.
  func saveTimes() {
    updateLatestSeen()
    do {
      try saveRecord()
    } catch {
      log.recordFailure(of: "vault.write", error)
    }
  }

  private func updateLatestSeen() {
    guard let latestSeen = record?.latestSeen, latestSeen < time.now else { return }
    record?.latestSeen = time.now
  }

  private var reasonToSignIn: SessionState.SignInReason? {
    let hasToken = record?.refreshToken != nil || currentToken != nil
    guard let record, hasToken else { return .sessionEnded }
    if time.now < record.latestSeen - Self.clockTolerance { return .clockMovedBack }
    if time.now > record.lastContact + Self.offlineLimit { return .tooLongOffline }
    return nil
  }

  /// The state while the data key is not in memory.
  private func closedState(because reason: SessionState.LockReason) -> SessionState {
    switch vault.condition {
    // A new key is never made while there is data that was encrypted under the old one.
    case .absent: storage.holdsData ? .unopenable : .signedOut
    case .present: .locked(reason)
    case .unopenable: .unopenable
    }
  }

  func openVault(with passcode: Secret) async throws(SessionError) -> (key: SymmetricKey, secrets: Data) {
    do {
      return try await vault.unlock(passcode: passcode)
    } catch {
      if vault.condition == .unopenable { lock(because: .requested) }
      throw error
    }
  }
}

extension Session.Record {
  init(decoding secrets: Data) throws(SessionError) {
    guard let record = try? JSON.decode(Self.self, from: secrets) else {
      throw .service(.storageDamaged)
    }
    self = record
  }
}
