import LintelGraph
import LintelManifest
import LintelReports
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

struct WhyCommand: Command {
  let usage: Usage = Usage(
    name: "why", operands: ["A", "B"],
    summary: "Show the shortest chains by which A depends on B, with the line and the names of each hop.",
    details: "B may be a module from outside the repository, such as UIKit.")

  private static let mostChains: Int = 10
  private static let more: String = "There are more chains of this length."

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let source = try repository.manifest.requireModule(call.operands[0])
    let analyzer = FileAnalyzer(try SymbolIndex(repository))
    let graph = analyzer.index.graph
    let name = call.operands[1]
    let isOutside = graph.scanned.contains { $0.distinctImports.contains { $0.target == nil && $0.name == name } }
    let lines =
      repository.manifest.module(named: name) == nil && (isOutside || PlatformModules.contains(name))
      ? try explain(from: source, toFramework: name, with: analyzer)
      : try explain(from: source, to: repository.manifest.requireModule(name), with: analyzer)
    try call.console.print(lines.map(\.printable).text)
    return .success
  }

  private func explain(from source: Module, toFramework name: String, with analyzer: FileAnalyzer) throws -> [String] {
    let chains = analyzer.index.graph.shortestChains(from: source, toFramework: name, limit: Self.mostChains + 1)
    guard !chains.isEmpty else { return ["\(source.name) does not depend on \(name)."] }
    let lines = try chains.prefix(Self.mostChains).flatMap { chain, found in
      let modules = [source.name] + chain.map(\.target.name) + [name]
      let last = ("\(found.scope.module.name) imports \(name)", "\(found.location.file):\(found.location.line)")
      return try [modules.joined(separator: " → ")] + (hops(of: chain, with: analyzer) + [last]).columns(indent: "  ")
    }
    return lines + (chains.count > Self.mostChains ? [Self.more] : [])
  }

  private func explain(from source: Module, to target: Module, with analyzer: FileAnalyzer) throws -> [String] {
    func describe(_ chain: [Edge], inTests: Bool = false) throws -> [String] {
      try [chain.arrows] + hops(of: chain, inTests: inTests, with: analyzer).columns(indent: "  ")
    }
    let graph = analyzer.index.graph
    let chains = graph.shortestChains(from: source, to: target, limit: Self.mostChains + 1)
    var lines = try chains.prefix(Self.mostChains).flatMap { try describe($0) }
    if chains.count > Self.mostChains { lines.append(Self.more) }
    if chains.isEmpty {
      lines = ["\(source.name) does not depend on \(target.name)."]
      if let edge = graph.testEdges(of: source).first(where: { $0.target === target }) {
        lines += try ["Its tests do:"] + describe([edge], inTests: true)
      }
      if let reverse = graph.shortestChains(from: target, to: source).first {
        lines += try ["It is the other way round:"] + describe(reverse)
      }
    }
    return lines
  }

  private func hops(of chain: [Edge], inTests: Bool = false, with analyzer: FileAnalyzer) throws -> [(String, String)] {
    try chain.map { edge in
      let names = try analyzer.names(usedIn: CompilationUnit(edge.source, isTestFolder: inTests), from: edge.target)
      let verb = edge.firstImport == nil ? "lists" : "imports"
      let uses = names.isEmpty ? "" : "  uses " + names.abridged(to: 8)
      return ("\(edge.source.name) \(verb) \(edge.target.name)", "\(edge.location.file):\(edge.location.line)" + uses)
    }
  }
}
