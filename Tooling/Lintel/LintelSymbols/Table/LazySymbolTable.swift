import Synchronization

/// Builds a `SymbolTable` when it is first asked for, since most checks settle every import without one.
final class LazySymbolTable: Sendable {
  /// A table that many threads can hold without copying it.
  final class Built: Sendable {
    let table: SymbolTable

    init(_ table: SymbolTable) { self.table = table }
  }

  private let built: AtomicLazyReference<Built> = AtomicLazyReference()
  /// The table for the units that had been read before, which the new one adds to. The lock lets one thread build.
  private let earlier: Mutex<Built?>

  init(after previous: LazySymbolTable? = nil) {
    earlier = Mutex(previous?.built.load() ?? previous?.earlier.withLock { $0 })
  }

  func value(for declarations: DeclarationTable) -> Built {
    if let known = built.load() { return known }
    return earlier.withLock { earlier in
      if let known = built.load() { return known }
      var table = earlier.take()?.table ?? SymbolTable(moduleNames: declarations.importNames)
      table.update(from: declarations)
      return built.storeIfNil(Built(table))
    }
  }
}
