import CoreCryptography
import CoreDiagnostics
import CoreStorage
import Foundation
import Observation
import Queries
import ServiceErrors

/// The two encrypted databases. The cache can be fetched again from the bank, and the outbox cannot.
@MainActor @Observable
public final class LocalStores {
  private struct OpenStores {
    let key: SymmetricKey
    var cache: SealedStore
    let outbox: SealedStore
  }

  private static let cacheName: String = "cache.db"
  private static let outboxName: String = "outbox.db"
  /// An empty file that says an outbox was made here, so that its deletion is noticed.
  private static let markerName: String = "stores.made"
  private static let damagedPrefix: String = "damaged-"
  private static let acknowledgedPrefix: String = "kept-"

  /// Whether an outbox was deleted, or could not be read and was set aside, and the customer has not yet acknowledged it.
  public private(set) var hasDamagedOutbox: Bool = false
  /// Sent when the stores open or close, and when the cache starts again empty.
  let replaced: Signal = Signal()
  let cryptography: any Cryptography
  let log: Log
  let folder: Folder
  private let options: Database.Options
  @ObservationIgnored private var openStores: OpenStores?

  public init(
    folder: Folder,
    cryptography: any Cryptography,
    log: Log,
    options: Database.Options = Database.Options()
  ) {
    self.folder = folder
    self.cryptography = cryptography
    self.log = log
    self.options = options
  }

  public var holdsData: Bool {
    folder.has(Self.cacheName) || folder.has(Self.outboxName)
  }

  public func open(with key: SymmetricKey) throws(ServiceError) {
    close()
    let outbox = try openOutbox(key)
    if !folder.has(Self.markerName) { try folder.write(Data(), to: Self.markerName) }
    let cache = try openCache(key)
    hasDamagedOutbox = try !damagedFiles().isEmpty
    openStores = OpenStores(key: key, cache: cache, outbox: outbox)
    replaced.send()
  }

  public func close() {
    guard let stores = openStores else { return }
    openStores = nil
    stores.cache.close()
    stores.outbox.close()
    replaced.send()
  }

  public func removeCache() throws(ServiceError) {
    for name in Self.files(of: Self.cacheName) {
      try folder.remove(name)
    }
  }

  /// Removes the outbox, and every damaged one that was set aside.
  public func removeOutbox() throws(ServiceError) {
    try folder.remove(Self.markerName)
    for name in try Self.files(of: Self.outboxName) + setAsideFiles() {
      try folder.remove(name)
    }
  }

  /// Closes the databases to other users, also while the app is locked.
  public func makePrivate() throws(ServiceError) {
    let databases = [Self.cacheName, Self.outboxName].flatMap(Self.files(of:))
    for name in try databases + [Self.markerName] + setAsideFiles() {
      folder.makePrivate(name)
    }
  }

  /// The damaged files stay until sign-out, under another name.
  public func acknowledgeDamage() throws(ServiceError) {
    for name in try damagedFiles() {
      try folder.move(name, to: Self.acknowledgedPrefix + name)
    }
    hasDamagedOutbox = false
  }

  func cache() throws(ServiceError) -> SealedStore {
    guard let openStores else { throw .signInNeeded }
    return openStores.cache
  }

  func outbox() throws(ServiceError) -> SealedStore {
    guard let openStores else { throw .signInNeeded }
    return openStores.outbox
  }

  /// Replaces the cache by an empty one, if the error says that it is damaged and it has not been replaced already.
  func rebuildIfCorrupt(_ cache: SealedStore, after error: ServiceError) {
    guard error == .storageDamaged, let stores = openStores, stores.cache === cache else { return }
    log.recordFailure(of: "cache.read", error)
    cache.close()
    do {
      try removeCache()
      let emptyCache = try openCache(stores.key)
      openStores?.cache = emptyCache
    } catch {
      log.recordFailure(of: "cache.rebuild", error)
    }
    replaced.send()
  }

  private func openCache(_ key: SymmetricKey) throws(ServiceError) -> SealedStore {
    var options = options
    options.isDurable = false
    do {
      return try openStore(Self.cacheName, key: key, options: options)
    } catch {
      guard error == .storageDamaged || error == .storageTooNew else { throw error }
      log.recordFailure(of: "cache.open", error)
    }
    try removeCache()
    return try openStore(Self.cacheName, key: key, options: options)
  }

  /// A damaged outbox is set aside and never deleted, since it may hold payments.
  private func openOutbox(_ key: SymmetricKey) throws(ServiceError) -> SealedStore {
    var options = options
    options.emptiesLogAtEachCommit = true
    // Older data has no marker. The cache is created after the outbox, so it also proves that one existed.
    if !folder.has(Self.outboxName), folder.has(Self.markerName) || folder.has(Self.cacheName) {
      // An empty outbox counts as damaged, so the notice lasts until the customer has seen it.
      try folder.write(Data(), to: Self.outboxName)
    }
    do throws(ServiceError) {
      // SQLite would take an emptied file for a new database.
      guard try folder.read(Self.outboxName)?.isEmpty != true else { throw .storageDamaged }
      let store = try openStore(Self.outboxName, key: key, options: options)
      try store.verify(holdsOnly: OutboxEntry.table)
      return store
    } catch {
      guard error == .storageDamaged else { throw error }
      log.recordFailure(of: "outbox.open", error)
    }
    let prefix = "\(Self.damagedPrefix)\(try folder.list().count)-"
    for name in Self.files(of: Self.outboxName) {
      try folder.move(name, to: prefix + name)
    }
    return try openStore(Self.outboxName, key: key, options: options)
  }

  private func openStore(
    _ name: String,
    key: SymmetricKey,
    options: Database.Options
  ) throws(ServiceError) -> SealedStore {
    try SealedStore(path: folder[name], key: key, cryptography: cryptography, options: options)
  }

  /// The files of every damaged outbox, acknowledged or not.
  private func setAsideFiles() throws(ServiceError) -> [String] {
    try folder.list().filter { name in
      Self.isDamagedFile(String(name.trimmingPrefix(Self.acknowledgedPrefix)))
    }
  }

  private func damagedFiles() throws(ServiceError) -> [String] {
    try folder.list().filter(Self.isDamagedFile)
  }

  /// Whether it is exactly a name that `openOutbox` gives. The data directory may also hold other files.
  private static func isDamagedFile(_ name: String) -> Bool {
    let number = name.dropFirst(damagedPrefix.count).prefix { $0.isASCII && $0.isNumber }
    return !number.isEmpty && files(of: outboxName).contains { name == "\(damagedPrefix)\(number)-\($0)" }
  }

  /// SQLite's logs come first, so that a crash while they are removed leaves none beside a new database.
  private static func files(of database: String) -> [String] {
    [database + "-wal", database + "-shm", database]
  }
}
