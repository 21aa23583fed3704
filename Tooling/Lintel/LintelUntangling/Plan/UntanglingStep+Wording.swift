import LintelManifest
import LintelSupport

extension UntanglingStep {
  /// What to do, in one line with no full stop.
  package var headline: String {
    let target = edges.map(\.target.name).unique().abridged()
    let importers = edges.map(\.from.name).unique().abridged()
    switch action {
    case .deleteImport where imports == 0:
      return "Remove \(target) from the dependencies of \(importers)"
    case .deleteImport:
      return "Delete \(imports.counting("import")) of \(target) in \(importers)"
    case .move:
      return "Move \(names.abridged()) from \(target) to \(place)"
    case .invert:
      return "Invert the dependency of \(importers) on \(target)"
    }
  }

  /// Why, and how, one sentence or two a line.
  package var details: [String] {
    let breaks = loops.map { "It is the cheapest edge to cut in \($0)." }.prefix(2)
    return [explanation].compactMap { $0 } + breaks + [note].compactMap { $0 }
  }

  /// The step as the fix of a finding, for a file that uses these names.
  package func advice(for used: [String]) -> String {
    let ending = command.map { ": " + $0 } ?? ". 'lintel untangle' says what is in the way."
    switch action {
    case .deleteImport where !used.isEmpty && command != nil:
      return "Import the module that declares \(used.abridged()) instead\(ending)"
    case .deleteImport:
      return headline + ending
    case .move:
      return
        "Move \(used.abridged(to: 5)) to \(place)\(files.count > 5 ? ". 'lintel untangle' has the command." : ending)"
    case .invert:
      return Self.inversionAdvice(for: used)
    }
  }

  private var place: String {
    destination.map { $0.module == nil ? "a new \($0.kind.name) module, \($0.name)" : $0.name } ?? "another module"
  }

  /// How to do without the entry points of an inversion.
  private static func inversionAdvice(for names: [String]) -> String {
    let screens = names.filter { EdgeAnalysis.isScreen($0) || $0.hasSuffix("View") }
    let others = names.filter { !screens.contains($0) }
    let ways = [
      screens.isEmpty ? nil : "reach \(screens.abridged(to: 8)) through a destination",
      others.isEmpty ? nil : "put \(others.abridged(to: 8)) behind a protocol",
    ].compactMap { $0 }
    let way = ways.isEmpty ? "put what is used behind a protocol" : ways.joined(separator: ", ")
    return "\(way.capitalizedFirst), and let the app connect the two."
  }

  private var explanation: String? {
    switch action {
    case .deleteImport:
      return note != nil ? nil : imports == 0 ? "No file imports it." : "Nothing of it is used."
    case .move:
      let importers = edges.map(\.from.name).unique()
      let verb = importers.count == 1 ? "needs" : "need"
      return "That is \(files.count.counting("file")), and all that \(importers.abridged(to: 8)) \(verb) from there."
    case .invert:
      return Self.inversionAdvice(for: names)
    }
  }
}
