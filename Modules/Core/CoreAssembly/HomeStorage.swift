import CoreAuth
import CoreCryptography
import CoreOffline
import ServiceErrors

/// The app's data, as the session opens and wipes it.
struct HomeStorage: SessionStorage {
  let stores: LocalStores
  /// Removes everything that is kept outside the two databases.
  let removeFiles: @MainActor () throws(ServiceError) -> Void

  var holdsData: Bool { stores.holdsData }

  func open(with key: SymmetricKey) throws(ServiceError) {
    try stores.open(with: key)
  }

  func close() {
    stores.close()
  }

  func wipe(keepingOutbox: Bool) throws(ServiceError) {
    try stores.removeCache()
    guard !keepingOutbox else { return }
    try stores.removeOutbox()
    try removeFiles()
  }
}
