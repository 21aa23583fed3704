import LintelGraph
import LintelManifest
import LintelReports
import LintelSources
import LintelSupport

struct WhyCommand: Command {
  let usage: Usage = Usage(
    name: "why", operands: ["A", "B"],
    summary: "Show the shortest chains by which A depends on B, with the line of each hop.")

  private static let mostChains: Int = 10

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let (source, target) = (
      try repository.manifest.requireModule(call.operands[0]), try repository.manifest.requireModule(call.operands[1])
    )
    let graph = try ModuleGraph(repository)
    let chains = graph.shortestChains(from: source, to: target, limit: Self.mostChains + 1)
    var lines = chains.prefix(Self.mostChains).flatMap(describe)
    if chains.count > Self.mostChains { lines.append("There are more chains of this length.") }
    if chains.isEmpty {
      lines = ["\(source.name) does not depend on \(target.name)."]
      if let edge = graph.testEdges(of: source).first(where: { $0.target === target }) {
        lines += ["Its tests do:"] + describe([edge])
      }
      if let reverse = graph.shortestChains(from: target, to: source).first {
        lines += ["It is the other way round:"] + describe(reverse)
      }
    }
    try call.console.print(lines.map(\.printable).text)
    return .success
  }

  private func describe(_ chain: [Edge]) -> [String] {
    let hops = chain.map { edge in
      (
        "\(edge.source.name) \(edge.firstImport == nil ? "lists" : "imports") \(edge.target.name)",
        "\(edge.location.file):\(edge.location.line)"
      )
    }
    return [chain.arrows] + hops.columns(indent: "  ")
  }
}
