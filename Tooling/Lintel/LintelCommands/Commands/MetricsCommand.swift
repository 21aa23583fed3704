import LintelGraph
import LintelManifest
import LintelReports
import LintelReview
import LintelSources
import LintelSupport

struct MetricsCommand: Command {
  let usage: Usage = Usage(
    name: "metrics", summary: "Show what a change to each module rebuilds, and which cut would save most.",
    details: "The figures are counts of lines, weighted by recent commits. They are not timings.",
    options: [
      .format(MetricsFormat.self),
      Usage.Option(name: "--without", value: "A:B", summary: "Count as if A did not depend on B. It may be repeated."),
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let tree = try SourceTree(repository)
    let sources = try SourceSummary(of: tree)
    let graph = try ModuleGraph(repository.knowing(sources.imports), tree: tree)
    let omitted = try call.values("--without").unique().map { try edge(named: $0, in: graph) }
    for gap in try tree.gaps(in: repository.manifest) {
      call.console.log("\(gap.location): warning: \(gap.message). The figures lack it.".printable)
    }
    let metrics = Metrics(
      of: graph, lines: sources.lines, commits: try CommitCounts(of: tree, in: repository), without: omitted)
    try call.console.print(MetricsReport(metrics).render(call.format(default: .text), palette: call.console.palette))
    return .success
  }

  private func edge(named text: String, in graph: ModuleGraph) throws -> Edge {
    let manifest = graph.manifest
    // The name of a Bazel target has a colon of its own, so each colon is tried.
    let readings = text.indices.filter { text[$0] == ":" }.map { colon in
      (from: String(text[..<colon]).trimmed, to: String(text[colon...].dropFirst()).trimmed)
    }
    guard let names = readings.first(where: { manifest.module(named: $0.from) != nil }) ?? readings.first else {
      throw Failure("--without '\(text)' does not name an edge", remedy: "Write it like --without Cards:Payments.")
    }
    let source = try manifest.requireModule(names.from)
    let target = try manifest.requireModule(names.to)
    guard let edge = graph.edges[source.id].first(where: { $0.target === target }) else {
      throw Failure(
        "\(source.name) does not depend on \(target.name) directly",
        remedy: "Name an edge that exists. 'lintel why \(source.name) \(target.name)' shows the chains between them.")
    }
    return edge
  }
}
