import CorePersistence
import CoreSecurity
import CoreSession
import CoreSync
import SharedKernel

/// The app's files, as the session opens and wipes them.
struct HomeStorage: SessionStorage {
  nonisolated static let vaultName: String = "vault.json"
  /// The home may be a folder that holds other things, so only names of ours are wiped.
  private static let ownNames: [String] = [
    "outbox.db", "damaged-", "kept-damaged-", "app.log", "crash.bin", "application.json", vaultName,
  ]

  let home: Folder
  let stores: LocalStores
  let forget: @MainActor () throws(ServiceError) -> Void

  var holdsData: Bool { stores.holdsData }
  func open(with key: SymmetricKey) throws(ServiceError) { try stores.open(with: key) }
  func close() { stores.close() }

  /// The vault goes last, so that a crash halfway leaves no ciphertext without its key.
  func wipe(keepingOutbox: Bool) throws(ServiceError) {
    try stores.removeCache()
    guard !keepingOutbox else { return }
    try forget()
    for prefix in Self.ownNames {
      for name in home.names.sorted(by: >) where name.hasPrefix(prefix) { try home.remove(name) }
    }
  }
}
