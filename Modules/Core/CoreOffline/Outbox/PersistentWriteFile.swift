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
  private let loss: PersistentWriteLoss
  /// Each customer's encrypted entries, including changes that could not be written to disk. Nil until the file is read.
  private var records: [String: Data]?
  private var recordID: String?

  init(stores: LocalStores, customerID: @escaping @MainActor () -> String?) {
    file = PlainFile(Self.name, in: stores.folder, log: stores.log)
    loss = PersistentWriteLoss(folder: stores.folder, log: stores.log)
    cryptography = stores.cryptography
    log = stores.log
    self.customerID = customerID
  }

  /// How far the customer whose entries were last read has recovered from a loss. Nil if there was none.
  var recovery: PersistentWriteLoss.Recovery? { recordID.flatMap(loss.recovery) }

  /// The entries of the customer who is signed in. A file that cannot be read is set aside, and counts as a loss.
  func entries() throws(ServiceError) -> [OutboxEntry] {
    let keys = try withStorageErrors { try customerKeys() }
    recordID = keys.recordID
    do {
      return try withStorageErrors { try readEntries(with: keys) }
    } catch {
      log.recordFailure(of: "outbox.read", error)
      records = [:]
      loss.setAside(Self.name)
      return []
    }
  }

  func updateRecovery(_ change: (inout PersistentWriteLoss.Recovery) -> Void) throws(ServiceError) {
    guard let recordID else { throw .signInNeeded }
    // The writes that make up for the loss must be on disk first.
    try saveRecords()
    try loss.updateRecovery(of: recordID, change)
  }

  /// If the file cannot be written, this throws, and the entries are still kept in memory. Read them first.
  func save(_ entries: [OutboxEntry]) throws(ServiceError) {
    try withStorageErrors {
      let keys = try customerKeys()
      let encrypted = try keys.cipher.seal(JSON.encode(entries), for: Self.name.data)
      records?[keys.recordID] = entries.isEmpty ? nil : encrypted
    }
    try saveRecords()
  }

  private func saveRecords() throws(ServiceError) {
    guard let records else { return }
    try file.save(records.isEmpty ? nil : records)
  }

  private func readEntries(with keys: CustomerKeys) throws -> [OutboxEntry] {
    let all = try records ?? file.read() ?? [:]
    records = all
    if let encrypted = all[keys.recordID] {
      let json = try keys.cipher.open(encrypted, for: Self.name.data)
      return try JSON.decode([OutboxEntry].self, from: json)
    }
    // A record whose id is damaged would pass for another customer's.
    let isMisplaced = all.values.contains { (try? keys.cipher.open($0, for: Self.name.data)) != nil }
    if isMisplaced { throw ServiceError.storageDamaged }
    return []
  }

  private func customerKeys() throws -> CustomerKeys {
    guard let id = customerID() else { throw ServiceError.signInNeeded }
    let rootKey = SymmetricKey(cryptography.sha256(id.data))
    let recordID = cryptography.deriveKey(from: rootKey, for: "record id").bytes.hex
    let encryptionKey = cryptography.deriveKey(from: rootKey, for: "encryption")
    return CustomerKeys(recordID: recordID, cipher: try cryptography.makeCipher(key: encryptionKey))
  }
}
