import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUnused

extension EarlierCommit {
  /// The declarations that are dead in the work tree, and were alive or absent at this commit.
  ///
  /// It is empty if either side has no root or lacks sources, since nothing can then be called dead.
  package func declarationsLeftDead(in current: Repository) throws -> [UnusedItem] {
    guard let dead = try Self.deadItems(in: current), !dead.isEmpty else { return [] }
    guard let before = try overlay.apply({ try Self.deadItems(in: repository) }) else { return [] }
    let known = Set(before.map(\.symbol))
    return dead.filter { item in
      // A member of a type that was dead as a whole had no finding of its own.
      let parts = item.symbol.split(separator: ".")
      return !parts.indices.contains { known.contains(parts[...$0].joined(separator: ".")) }
    }
  }

  private static func deadItems(in repository: Repository) throws -> [UnusedItem]? {
    guard repository.manifest.severities["unused-declaration"] != .off else { return nil }
    let code = try UnusedCode(ifPossibleIn: ProgramGraph(readingAllOf: repository))
    return code?.items.filter { $0.problem == .dead }
  }
}
