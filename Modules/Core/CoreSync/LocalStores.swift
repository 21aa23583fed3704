import CorePersistence
import CoreSecurity
import Observation
import SharedKernel

/// The two sealed databases. The cache can be had again from the bank; the outbox cannot.
@MainActor @Observable
public final class LocalStores {
  private static let damagedMark: String = "damaged-"

  /// Whether an outbox could not be read and was set aside, and the person has not yet acknowledged it.
  public private(set) var hasDamagedOutbox: Bool = false
  /// Sent when the stores open or close, and when the cache starts again empty.
  let replaced: Signal = Signal()
  private let folder: Folder
  private let options: Database.Options
  @ObservationIgnored private var opened: (key: SymmetricKey, cache: SealedStore, outbox: SealedStore)?

  public init(folder: Folder, options: Database.Options = Database.Options()) {
    self.folder = folder
    self.options = options
  }

  public var holdsData: Bool { folder.has("cache.db") || folder.has("outbox.db") }

  public func open(with key: SymmetricKey) throws(ServiceError) {
    close()
    let outbox = try openOutbox(key)
    opened = (key, try openCache(key), outbox)
    hasDamagedOutbox = folder.names.contains { $0.hasPrefix(Self.damagedMark) }
    replaced.send()
  }

  public func close() {
    guard let stores = opened else { return }
    opened = nil
    stores.cache.close()
    stores.outbox.close()
    replaced.send()
  }

  public func removeCache() throws(ServiceError) {
    for name in Self.files(of: "cache.db") { try folder.remove(name) }
  }

  /// The damaged files stay until sign-out, under another name.
  public func acknowledgeDamage() throws(ServiceError) {
    for name in folder.names where name.hasPrefix(Self.damagedMark) { try folder.move(name, to: "kept-" + name) }
    hasDamagedOutbox = false
  }

  func cache() throws(ServiceError) -> SealedStore { try stores().cache }
  func outbox() throws(ServiceError) -> SealedStore { try stores().outbox }

  /// Starts the cache again if this error of its says that it is damaged.
  func mend(_ cache: SealedStore, after error: ServiceError) {
    guard error == .storageDamaged, let key = opened?.key, opened?.cache === cache else { return }
    cache.close()
    try? removeCache()
    if let fresh = try? openCache(key) { opened?.cache = fresh }
    replaced.send()
  }

  private func stores() throws(ServiceError) -> (key: SymmetricKey, cache: SealedStore, outbox: SealedStore) {
    guard let opened else { throw .signInNeeded }
    return opened
  }

  private func openCache(_ key: SymmetricKey) throws(ServiceError) -> SealedStore {
    var options = options
    options.isDurable = false
    do { return try SealedStore(path: folder["cache.db"], key: key, options: options) } catch {
      guard error == .storageDamaged || error == .storageTooNew else { throw error }
    }
    try removeCache()
    return try SealedStore(path: folder["cache.db"], key: key, options: options)
  }

  private func openOutbox(_ key: SymmetricKey) throws(ServiceError) -> SealedStore {
    do throws(ServiceError) {
      // SQLite would take an emptied file for a new one.
      guard try folder.read("outbox.db")?.isEmpty != true else { throw .storageDamaged }
      let store = try SealedStore(path: folder["outbox.db"], key: key, options: options)
      try store.verify(holdsOnly: OutboxEntry.table)
      return store
    } catch { guard error == .storageDamaged else { throw error } }
    let prefix = "\(Self.damagedMark)\(folder.names.count)-"
    for name in Self.files(of: "outbox.db") { try folder.move(name, to: prefix + name) }
    return try SealedStore(path: folder["outbox.db"], key: key, options: options)
  }

  /// The logs come first, so that a crash leaves none beside a new database.
  private static func files(of database: String) -> [String] { ["-wal", "-shm", ""].map { database + $0 } }
}
