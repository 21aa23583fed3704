import LintelSupport
import LintelSyntax
import Synchronization

/// Narrows the `Reach` of a file by how it uses each name. This tells what has to move with a file.
///
/// A reach takes any mention of a name for a use of every extension member with that name. That is quick, and errs on
/// the side of keeping an import, but it would block most moves.
package final class NeedFinder: Sendable {
  private let sites: Mutex<[OutlinedFile: FileSites]> = Mutex([:])

  package init() {}

  /// The part of the file's reach that it may really use, as its `symbols`. Its unit must have been loaded.
  package func needs(of file: OutlinedFile, in index: SymbolIndex) -> Reach {
    guard var search = index.searchHoldingBack(from: file) else { return Reach() }
    let table = search.table
    // Nothing in the file need hint at these, so the search does not come to all of them.
    let conformances = table.extensions.implicitlyUsable.filter { symbol in
      table.rows[symbol].kind == .extension
        && search.viewpoint.loadsElsewhere(table.rows[symbol])
    }
    // A confirmed use leads to new types, which can confirm further uses.
    while true {
      let doubtful = (search.heldBack + conformances).unique().filter {
        !search.followed.contains($0)
      }
      guard !doubtful.isEmpty else { return search.reach }
      let progress = SearchProgress(of: search, for: file)
      let judge = UseJudge(search: progress, index: index) {
        self.sites(of: $0, in: index)
      }
      let confirmed = doubtful.filter {
        judge?.mayUse(table.reference(to: $0)) != false
      }
      guard !confirmed.isEmpty else { return search.reach }
      search.resume(following: confirmed)
    }
  }

  /// Nil if the file can no longer be read. Nothing is ruled out then.
  private func sites(of file: OutlinedFile, in index: SymbolIndex) -> FileSites? {
    if let known = sites.withLock({ $0[file] }) { return known }
    let read = try? FileSites(index.source(of: file))
    sites.withLock { $0[file] = read }
    return read
  }
}

extension SymbolIndex {
  /// The files that a file reaches through declarations alone, with no extension. It needs at least these.
  package func filesNamed(by file: OutlinedFile) -> [OutlinedFile] {
    searchHoldingBack(from: file)?.reach.files ?? []
  }

  /// Whether a file can reach the symbol by a name alone, without needing the symbol's file for anything else.
  package func isReachedLoosely(_ symbol: SymbolReference, from file: OutlinedFile)
    -> Bool
  {
    let built = symbolTable
    guard let id = built.table.id(of: symbol) else { return false }
    return built.table.isReachedLoosely(id, from: Int32(file.unit.id))
  }

  fileprivate func searchHoldingBack(from file: OutlinedFile) -> ReachSearch? {
    let built = symbolTable
    guard let viewpoint = viewpoint(of: file, in: built.table) else { return nil }
    var search = ReachSearch(from: viewpoint, in: built.table)
    search.holdsBack = true
    search.run(for: file, declarations: table, until: [])
    return search
  }
}

extension SymbolTable {
  /// Whether it is usable without its type, or is in an extension that can part ways with its type.
  ///
  /// - Parameter unit: The unit of the file that reaches it. From there, another module and its own extensions are one.
  func isReachedLoosely(_ symbol: SymbolID, from unit: Int32) -> Bool {
    if isUsableWithoutType(symbol) { return true }
    let body = rows[symbol].kind == .extension ? symbol : rows[symbol].parent
    guard body != .missing, rows[body].kind == .extension else { return false }
    if rows[body].traits.contains(.extendsOtherModule) { return true }
    guard rows[body].unit == unit else { return false }
    return extensions.extendedTypes[body].contains { rows[$0].file != rows[body].file }
  }
}
