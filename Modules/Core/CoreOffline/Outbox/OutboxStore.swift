import CoreBackend
import CoreDiagnostics
import CoreStorage
import Operations
import Primitives
import Queries
import ServiceErrors

/// The outbox's entries on disk. A change is durable once its method has returned.
@MainActor
final class OutboxStore {
  let changed: Signal = Signal()
  private let stores: LocalStores
  let persistentFile: PersistentWriteFile
  private var cachedEntries: [OutboxEntry]?
  private let mustPersist: @MainActor (WriteRequest) -> Bool
  /// The entries that have been moved from the database to the persistent file.
  private var movedKeys: Set<String> = []
  private var subscription: Subscription?

  init(
    stores: LocalStores,
    customerID: @escaping @MainActor () -> String?,
    mustPersist: @escaping @MainActor (WriteRequest) -> Bool
  ) {
    self.stores = stores
    self.mustPersist = mustPersist
    persistentFile = PersistentWriteFile(stores: stores, customerID: customerID)
    subscription = Subscription(to: [stores.replaced]) { [unowned self] in
      cachedEntries = nil
      changed.send()
    }
  }

  /// Oldest first.
  func entries() throws(ServiceError) -> [OutboxEntry] {
    if let cachedEntries { return cachedEntries }
    let records = try stores.outbox().records(in: OutboxEntry.table).reversed()
    var entries: [OutboxEntry] = try records.map { (record) throws(ServiceError) in
      try decodeStored(record.payload)
    }
    try moveToPersistentFile(entries.filter(needsMoving))
    entries.removeAll { movedKeys.contains($0.key) }
    entries += try persistentFile.entries()
    entries.sort { $0.rank < $1.rank }
    cachedEntries = entries
    return entries
  }

  /// For background work, which tries again later. If the entries cannot be read, it logs that and returns none.
  func readableEntries() -> [OutboxEntry] {
    do {
      return try entries()
    } catch {
      stores.log.recordFailure(of: "outbox.read", error)
      return []
    }
  }

  subscript(key: String) -> OutboxEntry? {
    readableEntries().first { $0.key == key }
  }

  func add(_ entry: OutboxEntry) throws(ServiceError) {
    var entry = entry
    entry.rank = (try entries().last?.rank ?? 0) + 1
    try save(entry)
  }

  func update(_ key: String, _ change: (inout OutboxEntry) -> Void) throws(ServiceError) {
    guard var entry = try entries().first(where: { $0.key == key }) else { throw .notFound }
    change(&entry)
    try save(entry)
  }

  /// For a change that is safe to lose, since the entry then stays as it was and is handled again later.
  /// Logs and returns the failure.
  @discardableResult
  func updateOrLog(_ key: String, _ change: (inout OutboxEntry) -> Void) -> ServiceError? {
    do {
      try update(key, change)
      return nil
    } catch {
      // An entry that is not found has finished meanwhile, which is not a failure of storage.
      if error != .notFound {
        stores.log.recordFailure(of: "outbox.write", error)
      }
      return error
    }
  }

  /// An earlier release stored such a write as an ordinary one, which settling could void.
  private func needsMoving(_ entry: OutboxEntry) -> Bool {
    guard !entry.state.hasEnded, entry.reasonIfVoid != .cancelled else { return false }
    return !movedKeys.contains(entry.key) && mustPersist(entry.request)
  }

  /// If the disk refuses, they hold while the app runs, and are moved at the next launch.
  private func moveToPersistentFile(_ entries: [OutboxEntry]) throws(ServiceError) {
    guard !entries.isEmpty else { return }
    let keys = entries.map(\.key)
    let others = try persistentFile.entries().filter { !keys.contains($0.key) }
    movedKeys.formUnion(keys)
    do throws(ServiceError) {
      try persistentFile.save(others + entries.map { $0.madePersistent() })
      try stores.outbox().write { writer in
        for key in keys { try writer.remove(key, from: OutboxEntry.table) }
      }
    } catch {
      stores.log.recordFailure(of: "outbox.write", error)
    }
  }

  private func save(_ entry: OutboxEntry) throws(ServiceError) {
    var entries = try entries().filter { $0.key != entry.key }
    // A write that throws may or may not have been committed, so the next read must ask the disk.
    cachedEntries = nil
    if entry.isPersistent {
      // It takes effect even if the disk refuses it.
      defer { changed.send() }
      let others = entries.filter(\.isPersistent)
      return try persistentFile.save(entry.isFinished ? others : others + [entry])
    }
    try stores.outbox().write { writer in
      if entry.isFinished {
        try writer.remove(entry.key, from: OutboxEntry.table)
      } else {
        try writer.put(JSON.encode(entry), id: entry.key, rank: entry.rank, in: OutboxEntry.table)
      }
    }
    if !entry.isFinished { entries.append(entry) }
    cachedEntries = entries.sorted { $0.rank < $1.rank }
    changed.send()
  }
}
