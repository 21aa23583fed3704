import CorePersistence
import SharedKernel

/// The outbox's entries, on disk. A change that returns is durable.
@MainActor
final class OutboxStore {
  let changed: Signal = Signal()
  private let stores: LocalStores
  private var loaded: [OutboxEntry]?
  private var subscription: Subscription?

  init(stores: LocalStores) {
    self.stores = stores
    subscription = Subscription(to: [stores.replaced]) { [unowned self] in
      loaded = nil
      changed.send()
    }
  }

  /// Oldest first.
  func entries() throws(ServiceError) -> [OutboxEntry] {
    if let loaded { return loaded }
    let records = try stores.outbox().records(in: OutboxEntry.table).reversed()
    let entries: [OutboxEntry] = try records.map { (record) throws(ServiceError) in try FeedCopy.decode(record.payload)
    }
    loaded = entries
    return entries
  }

  subscript(key: String) -> OutboxEntry? { try? entries().first { $0.key == key } }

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

  private func save(_ entry: OutboxEntry) throws(ServiceError) {
    let others = try entries().filter { $0.key != entry.key }
    loaded = nil
    try stores.outbox().write { writer in
      if entry.isFinished { return try writer.remove(entry.key, from: OutboxEntry.table) }
      try writer.put(JSON.encode(entry), id: entry.key, rank: entry.rank, in: OutboxEntry.table)
    }
    loaded = (others + (entry.isFinished ? [] : [entry])).sorted { $0.rank < $1.rank }
    changed.send()
  }
}
