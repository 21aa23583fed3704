import LintelGraph
import LintelManifest
import LintelReports
import LintelSources
import LintelSupport

struct WhyCommand: Command {
  let usage: Usage = Usage(
    name: "why", operands: ["A", "B"],
    summary: "Show the shortest chains by which A depends on B, with the line of each hop.",
    details: "B may be a module from outside the repository, such as UIKit.")

  private static let mostChains: Int = 10
  private static let more: String = "There are more chains of this length."

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let source = try repository.manifest.requireModule(call.operands[0])
    let graph = try ModuleGraph(repository)
    let name = call.operands[1]
    let isOutside = graph.scanned.contains { $0.distinctImports.contains { $0.target == nil && $0.name == name } }
    let lines =
      repository.manifest.module(named: name) == nil && (isOutside || PlatformModules.contains(name))
      ? explain(from: source, toFramework: name, on: graph)
      : explain(from: source, to: try repository.manifest.requireModule(name), on: graph)
    try call.console.print(lines.map(\.printable).text)
    return .success
  }

  private func explain(from source: Module, toFramework name: String, on graph: ModuleGraph) -> [String] {
    let chains = graph.shortestChains(from: source, toFramework: name, limit: Self.mostChains + 1)
    guard !chains.isEmpty else { return ["\(source.name) does not depend on \(name)."] }
    let lines = chains.prefix(Self.mostChains).flatMap { chain, found in
      let modules = [source.name] + chain.map(\.target.name) + [name]
      let last = ("\(found.part.module.name) imports \(name)", "\(found.location.file):\(found.location.line)")
      return [modules.joined(separator: " → ")] + (hops(of: chain) + [last]).columns(indent: "  ")
    }
    return lines + (chains.count > Self.mostChains ? [Self.more] : [])
  }

  private func explain(from source: Module, to target: Module, on graph: ModuleGraph) -> [String] {
    let chains = graph.shortestChains(from: source, to: target, limit: Self.mostChains + 1)
    var lines = chains.prefix(Self.mostChains).flatMap(describe)
    if chains.count > Self.mostChains { lines.append(Self.more) }
    if chains.isEmpty {
      lines = ["\(source.name) does not depend on \(target.name)."]
      if let edge = graph.testEdges(of: source).first(where: { $0.target === target }) {
        lines += ["Its tests do:"] + describe([edge])
      }
      if let reverse = graph.shortestChains(from: target, to: source).first {
        lines += ["It is the other way round:"] + describe(reverse)
      }
    }
    return lines
  }

  private func describe(_ chain: [Edge]) -> [String] { [chain.arrows] + hops(of: chain).columns(indent: "  ") }

  private func hops(of chain: [Edge]) -> [(String, String)] {
    chain.map { edge in
      (
        "\(edge.source.name) \(edge.firstImport == nil ? "lists" : "imports") \(edge.target.name)",
        "\(edge.location.file):\(edge.location.line)"
      )
    }
  }
}
