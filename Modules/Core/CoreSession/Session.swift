import CoreSecurity
import Foundation
import Observation
import SharedKernel

/// The data that a session opens, closes and wipes.
@MainActor
public protocol SessionStorage {
  var holdsData: Bool { get }
  func open(with key: SymmetricKey) throws(ServiceError)
  func close()
  func wipe(keepingOutbox: Bool) throws(ServiceError)
}

/// Who is signed in, and whether their data is open. This file has the lock; its extensions have the rest.
@MainActor @Observable
public final class Session {
  /// What the vault seals.
  struct Record: Codable {
    let subject: String
    var refreshToken: Secret?
    var lastContact: Date
    /// The latest that the clock has shown.
    var latestSeen: Date
  }

  private static let idleLimit: TimeInterval = .minutes(5)
  private static let warningTime: TimeInterval = 60
  private static let offlineLimit: TimeInterval = .days(7)
  /// A clock that is being corrected moves back by less.
  private static let clockTolerance: TimeInterval = .minutes(5)

  public private(set) var state: SessionState = .signedOut
  /// Whether the idle lock is a minute away or less.
  public private(set) var isAboutToLock: Bool = false
  /// Sent after each change of `state`.
  public let changed: Signal = Signal()
  @ObservationIgnored public private(set) var era: Int = 0

  let provider: IdentityProvider
  let vault: any LocalUnlocking
  let storage: any SessionStorage
  let time: any TimeSource
  let entropy: any Entropy
  @ObservationIgnored var key: SymmetricKey?
  @ObservationIgnored var record: Record?
  @ObservationIgnored var access: (token: Secret, goodDuring: Range<Date>)?
  @ObservationIgnored var refreshing: Task<Result<Secret, ServiceError>, Never>?
  @ObservationIgnored var attempt: SignInAttempt?
  @ObservationIgnored var redirect: LoopbackRedirect?
  @ObservationIgnored var hasReportedDistrust: Bool = false
  @ObservationIgnored private var lastActivity: Date

  public init(
    provider: IdentityProvider, vault: any LocalUnlocking, storage: any SessionStorage, time: any TimeSource,
    entropy: any Entropy
  ) {
    self.provider = provider
    self.vault = vault
    self.storage = storage
    self.time = time
    self.entropy = entropy
    lastActivity = time.now
    state = restingState(.launch)
  }

  public func choosePasscode(_ passcode: Secret) async throws(SessionError) {
    guard state == .choosingPasscode, let record else { throw .service(.signInNeeded) }
    guard passcode.exposed.count >= SessionError.shortestPasscode else { throw .passcodeTooShort }
    key = try await vault.create(passcode: passcode, secrets: JSON.encode(record))
    try activate()
  }

  public func changePasscode(from old: Secret, to new: Secret) async throws(SessionError) {
    guard new.exposed.count >= SessionError.shortestPasscode else { throw .passcodeTooShort }
    try await vault.changePasscode(to: new, key: openVault(with: old).key)
  }

  /// Works with no network.
  public func unlock(passcode: Secret) async throws(SessionError) {
    let opened = try await openVault(with: passcode)
    guard case .locked = state else { return }
    guard let stored = try? JSON.decode(Record.self, from: opened.secrets) else { throw .service(.storageDamaged) }
    (key, record, lastActivity) = (opened.key, stored, time.now)
    if let reason = reasonToSignIn { return enter(.signInNeeded(reason)) }
    try activate()
  }

  /// Forgets the data key and the tokens. It wipes nothing.
  public func lock(because reason: SessionState.LockReason) {
    saveClock()
    (key, record) = (nil, nil)
    enter(restingState(reason))
  }

  /// Call it for each thing that the person does, before doing it.
  public func noteActivity() {
    checkClock()
    lastActivity = time.now
    if isAboutToLock { isAboutToLock = false }
  }

  /// Call it every second or so.
  public func checkClock() {
    guard record != nil else { return }
    let idle = time.now.timeIntervalSince(lastActivity)
    if idle >= Self.idleLimit { return lock(because: .idle) }
    if state == .active, let reason = reasonToSignIn { return enter(.signInNeeded(reason)) }
    if let seen = record?.latestSeen, seen < time.now { record?.latestSeen = time.now }
    if !isAboutToLock, idle >= Self.idleLimit - Self.warningTime { isAboutToLock = true }
  }

  func activate() throws(SessionError) {
    guard let key else { throw .service(.signInNeeded) }
    do { try storage.open(with: key) } catch {
      lock(because: .launch)
      throw .service(error)
    }
    saveClock()
    enter(.active)
  }

  func enter(_ next: SessionState) {
    if next != .active, next != .choosingPasscode {
      (access, era) = (nil, era + 1)
      storage.close()
    }
    (state, isAboutToLock, lastActivity) = (next, false, time.now)
    changed.send()
  }

  func save() throws(ServiceError) {
    if let key, let record { try vault.store(JSON.encode(record), key: key) }
  }

  /// A time that is not saved only makes the next sign-in come sooner, so a failure here stops nothing.
  func saveClock() {
    if let seen = record?.latestSeen, seen < time.now { record?.latestSeen = time.now }
    try? save()
  }

  private var reasonToSignIn: SessionState.SignInReason? {
    guard let record, record.refreshToken != nil || access != nil else { return .sessionEnded }
    if time.now < record.latestSeen - Self.clockTolerance { return .clockMovedBack }
    return time.now > record.lastContact + Self.offlineLimit ? .tooLongOffline : nil
  }

  private func restingState(_ reason: SessionState.LockReason) -> SessionState {
    switch vault.condition {
    // A new key is never made while ciphertext exists.
    case .absent: storage.holdsData ? .unopenable : .signedOut
    case .present: .locked(reason)
    case .unopenable: .unopenable
    }
  }

  private func openVault(with passcode: Secret) async throws(SessionError) -> (key: SymmetricKey, secrets: Data) {
    do { return try await vault.unlock(passcode: passcode) } catch {
      if vault.condition == .unopenable { lock(because: .requested) }
      throw error
    }
  }
}
