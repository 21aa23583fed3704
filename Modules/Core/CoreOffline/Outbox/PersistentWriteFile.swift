import CoreCryptography
import CoreDiagnostics
import CoreStorage
import Foundation
import Primitives
import ServiceErrors

/// Stores the outbox's persistent entries in a file that signing out leaves in place. It exists only while one waits.
///
/// Signing out destroys the data key. So each customer's entries are encrypted under a key that is derived from their
/// id at the identity provider, and are found again only when the same customer signs in.
@MainActor
final class PersistentWriteFile {
  private struct CustomerKeys {
    let recordID: String
    let cipher: any Cipher
  }

  private static let name: String = "unsent.json"

  private let file: PlainFile<[String: Data]>
  private let cryptography: any Cryptography
  private let log: Log
  private let customerID: @MainActor () -> String?
  /// Each customer's encrypted entries, including changes that could not be written to disk.
  private lazy var records: [String: Data] = file.value ?? [:]

  init(stores: LocalStores, customerID: @escaping @MainActor () -> String?) {
    file = PlainFile(Self.name, in: stores.folder, log: stores.log)
    cryptography = stores.cryptography
    log = stores.log
    self.customerID = customerID
  }

  /// The entries of the customer who is signed in. Damage is logged, and does not stop the rest of the outbox.
  func entries() -> [OutboxEntry] {
    guard !records.isEmpty else { return [] }
    do {
      return try withStorageErrors {
        let keys = try customerKeys()
        guard let encrypted = records[keys.recordID] else { return [] }
        let json = try keys.cipher.open(encrypted, for: Self.name.data)
        return try JSON.decode([OutboxEntry].self, from: json)
      }
    } catch {
      log.recordFailure(of: "outbox.read", error)
      return []
    }
  }

  /// If the file cannot be written, this throws, and the entries are still kept in memory.
  func save(_ entries: [OutboxEntry]) throws(ServiceError) {
    try withStorageErrors {
      let keys = try customerKeys()
      let encrypted = try keys.cipher.seal(JSON.encode(entries), for: Self.name.data)
      records[keys.recordID] = entries.isEmpty ? nil : encrypted
    }
    try file.save(records.isEmpty ? nil : records)
  }

  private func customerKeys() throws -> CustomerKeys {
    guard let id = customerID() else { throw ServiceError.signInNeeded }
    let rootKey = SymmetricKey(cryptography.sha256(id.data))
    let recordID = cryptography.deriveKey(from: rootKey, for: "record id").bytes.hex
    let encryptionKey = cryptography.deriveKey(from: rootKey, for: "encryption")
    return CustomerKeys(recordID: recordID, cipher: try cryptography.makeCipher(key: encryptionKey))
  }
}
