import LintelGraph
import LintelManifest
import LintelReports
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// Writes the answer of `lintel why`: the shortest dependency chains, with a row for each hop.
struct ChainExplainer {
  private static let chainLimit: Int = 10
  private static let moreChains: String = "There are more chains of this length."

  let analyzer: FileAnalyzer

  private var graph: ModuleGraph { analyzer.index.graph }

  /// Whether the name is that of a platform module, or of an import from outside the repository.
  func isFramework(_ name: String) -> Bool {
    let isImported = graph.scanned.contains { module in
      module.distinctImports.contains { $0.target == nil && $0.name == name }
    }
    return isImported || PlatformModules.contains(name)
  }

  func explain(from source: Module, toFramework name: String) throws -> [String] {
    let limit = Self.chainLimit
    let chains = graph.shortestChains(from: source, toFramework: name, limit: limit + 1)
    if chains.isEmpty { return ["\(source.name) does not depend on \(name)."] }
    var lines: [String] = []
    for (chain, found) in chains.prefix(limit) {
      let modules = [source.name] + chain.map(\.target.name) + [name]
      lines.append(modules.joined(separator: " → "))
      var rows = try chain.map { try row(for: $0) }
      let place = "\(found.location.file):\(found.location.line)"
      rows.append(("\(found.scope.module.name) imports \(name)", place))
      lines += rows.columns(indent: "  ")
    }
    if chains.count > limit { lines.append(Self.moreChains) }
    return lines
  }

  func explain(from source: Module, to target: Module) throws -> [String] {
    let limit = Self.chainLimit
    let chains = graph.shortestChains(from: source, to: target, limit: limit + 1)
    if chains.isEmpty { return try explainNoChain(from: source, to: target) }
    var lines = try chains.prefix(limit).flatMap { try describe($0) }
    if chains.count > limit { lines.append(Self.moreChains) }
    return lines
  }

  private func explainNoChain(from source: Module, to target: Module) throws -> [String] {
    var lines = ["\(source.name) does not depend on \(target.name)."]
    let testEdge = graph.testEdges(of: source).first { $0.target === target }
    if let testEdge {
      lines += try ["Its tests do:"] + describe([testEdge], inTests: true)
    }
    if let reverse = graph.shortestChains(from: target, to: source).first {
      lines += try ["It is the other way round:"] + describe(reverse)
    }
    return lines
  }

  private func describe(_ chain: [Edge], inTests: Bool = false) throws -> [String] {
    let rows = try chain.map { try row(for: $0, inTests: inTests) }
    return [chain.arrows] + rows.columns(indent: "  ")
  }

  private func row(for edge: Edge, inTests: Bool = false) throws -> (String, String) {
    if let use = edge.firstUse {
      let names = graph.names(usedBy: edge.source, from: edge.target).abridged(to: 8)
      return ("\(edge.source.name) names \(edge.target.name)", "\(use.file):\(use.line)  uses \(names)")
    }
    let scope = SourceScope(edge.source, isTestFolder: inTests)
    let names = try analyzer.names(usedIn: scope, from: edge.target)
    let verb = edge.firstImport == nil ? "lists" : "imports"
    let place = "\(edge.location.file):\(edge.location.line)"
    let uses = names.isEmpty ? "" : "  uses " + names.abridged(to: 8)
    return ("\(edge.source.name) \(verb) \(edge.target.name)", place + uses)
  }
}
