import CoreCryptography
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import SessionModel
import Synchronization

/// Guards the data key with the passcode: a random key is encrypted under the passcode,
/// and the session's secrets are encrypted under that key.
public struct Vault: LocalUnlocking {
  /// The property names are part of the stored format.
  private struct Contents: Codable {
    var version: Int = 1
    var salt: Data = Data()
    var cost: Int = 0
    var wrappedKey: Data = Data()
    var secrets: Data = Data()
    var failures: Int = 0
    var lastFailure: Date?
  }

  /// scrypt with N = 2^16 takes 64 MB and about a third of a second.
  public static let standardCost: Int = 16
  private static let attemptsWithoutDelay: Int = 5
  private static let maximumAttempts: Int = 10
  private static let firstDelay: Int = 30
  private static let updateLock: Mutex<Void> = Mutex(())

  private let storage: any SecretStoring
  private let cryptography: any Cryptography
  private let cost: Int
  private let time: any TimeSource
  private let entropy: any Entropy

  public init(
    storage: any SecretStoring,
    cryptography: any Cryptography,
    cost: Int = standardCost,
    time: any TimeSource,
    entropy: any Entropy
  ) {
    self.storage = storage
    self.cryptography = cryptography
    self.cost = cost
    self.time = time
    self.entropy = entropy
  }

  public var condition: VaultCondition {
    do {
      return try load().failures >= Self.maximumAttempts ? .unopenable : .present
    } catch .notFound {
      return .absent
    } catch .storageDamaged {
      return .unopenable
    } catch {
      return .present
    }
  }

  public func create(passcode: Secret, secrets: Data) async throws(SessionError) -> SymmetricKey {
    guard condition == .absent else { throw .service(.storageUnavailable) }
    let key = SymmetricKey(entropy.bytes(32))
    do {
      var contents = try wrap(key, with: passcode)
      contents.secrets = try encrypt(secrets, key: key)
      try save(contents)
    } catch {
      throw .service(error)
    }
    return key
  }

  public func unlock(passcode: Secret) async throws(SessionError) -> (key: SymmetricKey, secrets: Data) {
    // The attempt is counted before it is checked, so killing the app gives no free guess.
    let contents = try countAttempt()
    guard let key = try? unwrapKey(in: contents, with: passcode) else {
      throw .wrongPasscode(attemptsLeft: Self.maximumAttempts - contents.failures)
    }

    do {
      // Read again, since a token may have been stored while the passcode was stretched.
      let latest = try update {
        $0.failures = 0
        $0.lastFailure = nil
      }
      return (key, try decrypt(latest.secrets, key: key))
    } catch {
      throw .service(error)
    }
  }

  public func changePasscode(to passcode: Secret, key: SymmetricKey) async throws(SessionError) {
    do {
      let rewrapped = try wrap(key, with: passcode)
      try update { contents in
        let secrets = contents.secrets
        contents = rewrapped
        contents.secrets = secrets
      }
    } catch {
      throw .service(error)
    }
  }

  public func store(_ secrets: Data, key: SymmetricKey) throws(ServiceError) {
    let encrypted = try encrypt(secrets, key: key)
    try update { $0.secrets = encrypted }
  }

  public func erase() throws(ServiceError) {
    try Self.updateLock.withLock { (_) throws(ServiceError) in try storage.remove() }
  }

  /// Checks the limit and counts in one step, so that attempts which start together cannot all pass the check.
  private func countAttempt() throws(SessionError) -> Contents {
    try Self.updateLock.withLock { (_) throws(SessionError) in
      var contents = try mapToSessionError(load)
      try checkThatAttemptIsAllowed(contents)
      contents.failures += 1
      contents.lastFailure = time.now
      try mapToSessionError { () throws(ServiceError) in try save(contents) }
      return contents
    }
  }

  /// After five wrong passcodes there is a delay, which doubles with each further one.
  private func checkThatAttemptIsAllowed(_ contents: Contents) throws(SessionError) {
    guard contents.failures < Self.maximumAttempts else { throw .wrongPasscode(attemptsLeft: 0) }
    let doublings = contents.failures - Self.attemptsWithoutDelay
    guard doublings >= 0, let lastFailure = contents.lastFailure else { return }
    let delay = TimeInterval(Self.firstDelay << doublings)
    let remaining = min(delay, (lastFailure + delay).timeIntervalSince(time.now))
    if remaining > 0 { throw .mustWait(seconds: Int(remaining.rounded(.up))) }
  }

  /// Reads, changes and saves in one step. A passcode is stretched off the main actor, where a token may be stored at the
  /// same moment, and neither may undo the other.
  @discardableResult
  private func update(_ change: (inout Contents) -> Void) throws(ServiceError) -> Contents {
    try Self.updateLock.withLock { (_) throws(ServiceError) in
      var contents = try load()
      change(&contents)
      try save(contents)
      return contents
    }
  }

  private func load() throws(ServiceError) -> Contents {
    guard let data = try storage.load() else { throw .notFound }
    let header = try? JSON.decode(Versioned.self, from: data)
    if let header, header.version > 1 { throw .storageTooNew }
    let contents = try? JSON.decode(Contents.self, from: data)
    guard let contents, contents.failures >= 0 else { throw .storageDamaged }
    return contents
  }

  private func save(_ contents: Contents) throws(ServiceError) {
    guard let json = try? JSON.encode(contents) else { throw .storageUnavailable }
    try storage.save(json)
  }

  /// New contents that hold the key under a new salt, and no secrets yet.
  private func wrap(_ key: SymmetricKey, with passcode: Secret) throws(ServiceError) -> Contents {
    var contents = Contents(salt: entropy.bytes(16), cost: cost)
    do {
      let cipher = try passcodeCipher(passcode, for: contents)
      contents.wrappedKey = try cipher.seal(key.bytes, for: "key".data)
    } catch {
      throw .storageUnavailable
    }
    return contents
  }

  private func unwrapKey(in contents: Contents, with passcode: Secret) throws(CryptoFailure) -> SymmetricKey {
    let cipher = try passcodeCipher(passcode, for: contents)
    return SymmetricKey(try cipher.open(contents.wrappedKey, for: "key".data))
  }

  private func encrypt(_ secrets: Data, key: SymmetricKey) throws(ServiceError) -> Data {
    do {
      return try secretsCipher(key).seal(secrets, for: "secrets".data)
    } catch {
      throw .storageUnavailable
    }
  }

  private func decrypt(_ secrets: Data, key: SymmetricKey) throws(ServiceError) -> Data {
    do {
      return try secretsCipher(key).open(secrets, for: "secrets".data)
    } catch {
      throw .storageDamaged
    }
  }

  private func passcodeCipher(_ passcode: Secret, for contents: Contents) throws(CryptoFailure) -> any Cipher {
    let key = try cryptography.deriveKey(fromPasscode: passcode, salt: contents.salt, cost: contents.cost)
    return try cryptography.makeCipher(key: key)
  }

  private func secretsCipher(_ key: SymmetricKey) throws(CryptoFailure) -> any Cipher {
    let secretsKey = cryptography.deriveKey(from: key, for: "secrets")
    return try cryptography.makeCipher(key: secretsKey)
  }
}
