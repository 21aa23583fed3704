import Foundation
import SharedKernel

/// A random data key wrapped by the passcode, and the session's secrets sealed by that key.
public struct Vault: LocalUnlocking {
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
  private static let freeAttempts: Int = 5
  private static let allAttempts: Int = 10

  private let storage: any SecretStoring
  private let cost: Int
  private let time: any TimeSource
  private let entropy: any Entropy

  public init(storage: any SecretStoring, cost: Int = standardCost, time: any TimeSource, entropy: any Entropy) {
    self.storage = storage
    self.cost = cost
    self.time = time
    self.entropy = entropy
  }

  public var condition: VaultCondition {
    do {
      return try contents().failures >= Self.allAttempts ? .unopenable : .present
    } catch {
      return error == .notFound ? .absent : error == .storageDamaged ? .unopenable : .present
    }
  }

  public func create(passcode: Secret, secrets: Data) async throws(SessionError) -> SymmetricKey {
    guard condition == .absent else { throw .service(.storageUnavailable) }
    let key = SymmetricKey(entropy.bytes(32))
    try serving { () throws(ServiceError) in
      try save(wrapping(key, in: Contents(), by: passcode), secrets: secrets, key: key)
    }
    return key
  }

  public func unlock(passcode: Secret) async throws(SessionError) -> (key: SymmetricKey, secrets: Data) {
    var stored = try serving(contents)
    guard stored.failures < Self.allAttempts else { throw .wrongPasscode(attemptsLeft: 0) }
    if stored.failures >= Self.freeAttempts, let last = stored.lastFailure {
      let pause = TimeInterval(30 << (stored.failures - Self.freeAttempts))
      let left = min(pause, (last + pause).timeIntervalSince(time.now))
      guard left <= 0 else { throw .mustWait(seconds: Int(left.rounded(.up))) }
    }
    // The attempt is counted before it is judged, so that killing the app gives no free guess.
    (stored.failures, stored.lastFailure) = (stored.failures + 1, time.now)
    try serving { () throws(ServiceError) in try storage.save(JSON.encode(stored)) }
    guard let wrapper = try? Sealer(key: SymmetricKey(passcode: passcode, salt: stored.salt, cost: stored.cost)),
      let key = try? SymmetricKey(wrapper.open(stored.wrappedKey, for: "key".data))
    else { throw .wrongPasscode(attemptsLeft: Self.allAttempts - stored.failures) }
    // Read again, since a token may have been stored while the passcode was stretched.
    stored = try serving(contents)
    (stored.failures, stored.lastFailure) = (0, nil)
    try serving { () throws(ServiceError) in try storage.save(JSON.encode(stored)) }
    guard let secrets = try? Sealer(key: key.derived(for: "secrets")).open(stored.secrets, for: "secrets".data) else {
      throw .service(.storageDamaged)
    }
    return (key, secrets)
  }

  public func changePasscode(to passcode: Secret, key: SymmetricKey) async throws(SessionError) {
    try serving { () throws(ServiceError) in
      var changed = try wrapping(key, in: Contents(), by: passcode)
      changed.secrets = try contents().secrets
      try storage.save(JSON.encode(changed))
    }
  }

  public func store(_ secrets: Data, key: SymmetricKey) throws(ServiceError) {
    try save(contents(), secrets: secrets, key: key)
  }

  private func contents() throws(ServiceError) -> Contents {
    guard let data = try storage.load() else { throw .notFound }
    if let version = (try? JSON.decode(Versioned.self, from: data))?.version, version > 1 { throw .storageTooNew }
    guard let contents = try? JSON.decode(Contents.self, from: data), contents.failures >= 0 else {
      throw .storageDamaged
    }
    return contents
  }

  private func wrapping(_ key: SymmetricKey, in contents: Contents, by passcode: Secret) throws(ServiceError)
    -> Contents
  {
    var contents = contents
    (contents.salt, contents.cost) = (entropy.bytes(16), cost)
    do {
      contents.wrappedKey = try Sealer(key: SymmetricKey(passcode: passcode, salt: contents.salt, cost: cost))
        .seal(key.bytes, for: "key".data)
    } catch { throw .storageUnavailable }
    return contents
  }

  private func save(_ contents: Contents, secrets: Data, key: SymmetricKey) throws(ServiceError) {
    var contents = contents
    do {
      contents.secrets = try Sealer(key: key.derived(for: "secrets")).seal(secrets, for: "secrets".data)
    } catch { throw .storageUnavailable }
    try storage.save(JSON.encode(contents))
  }
}
