import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

extension Extraction {
  /// What the extraction does, in a few sentences.
  package func summary(isDryRun: Bool) -> [String] {
    func verb(_ done: String, _ planned: String) -> String { isDryRun ? "would " + planned : done }
    let moved = files.count.counting("file")
    var lines = ["lintel \(verb("moved", "move")) \(moved) from \(host.name) to the module \(name), in \(folder)."]
    if !takenAlong.isEmpty {
      let names = takenAlong.map(Path.name(of:)).abridged(to: 5)
      lines.append("It \(verb("took", "take")) along what the others need: \(names).")
    }
    let (initializers, declarations) = (widened { $0.isNewInitializer }, widened { !$0.isNewInitializer })
    for level in [AccessLevel.package, .public, .open] {
      let names = declarations.filter { $0.level == level }.map(\.name).unique()
      if !names.isEmpty { lines.append("It \(verb("made", "make")) \(names.abridged(to: 5)) \(level.keyword).") }
    }
    if !initializers.isEmpty {
      let names = initializers.map(\.name).abridged(to: 5)
      lines.append(
        "It \(verb("wrote", "write")) out \(names), since other modules cannot call an implicit initializer.")
    }
    if let reExport {
      lines.append(
        "Other repositories may use \(host.name), so it \(verb("re-exports", "re-export")) \(name) in \(reExport).")
    }
    return lines
  }

  private func widened(where isWanted: (WidenedDeclaration) -> Bool) -> [WidenedDeclaration] {
    refactoring.widened.filter(isWanted)
  }
}
