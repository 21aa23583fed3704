import LintelGraph
import LintelManifest
import LintelReports
import LintelReview
import LintelSources
import LintelSupport

struct MetricsCommand: Command {
  let usage: Usage = Usage(
    name: "metrics",
    summary: "Show what a change to each module rebuilds, and which cut would save most.",
    details: "The figures are counts of lines, weighted by recent commits. They are not timings.",
    options: [
      .format(MetricsFormat.self),
      Usage.Option(
        name: "--without",
        value: "A:B",
        summary: "Count as if A did not depend on B. It may be repeated."),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let repository = try context.loader.repository()
    let tree = try SourceTree(repository)
    let (sources, commits) = try inParallel(
      { try SourceSummary(of: tree) },
      { try CommitCounts(of: tree, in: repository) })
    let graph = try ModuleGraph(repository.knowing(sources.imports), tree: tree)
    let omitted = try arguments.values("--without").unique().map {
      try edge(named: $0, in: graph)
    }
    let console = context.console
    for gap in try tree.gaps(in: repository.manifest) {
      let warning = "\(gap.location): warning: \(gap.message). The figures lack it."
      console.log(warning.printable)
    }
    let metrics = Metrics(of: graph, lines: sources.lines, commits: commits, without: omitted)
    let format: MetricsFormat = arguments.format(default: .text)
    let report = MetricsReport(metrics)
    try console.print(report.render(format, palette: console.palette))
    return .success
  }

  private func edge(named text: String, in graph: ModuleGraph) throws -> Edge {
    let manifest = graph.manifest
    // The name of a Bazel target contains a colon too, so the text is split at each colon in turn.
    let splits = text.indices.filter { text[$0] == ":" }.map { colon in
      let before = String(text[..<colon])
      let after = String(text[colon...].dropFirst())
      return (from: before.trimmed, to: after.trimmed)
    }
    let splitAfterModule = splits.first { manifest.module(named: $0.from) != nil }
    guard let names = splitAfterModule ?? splits.first else {
      throw Failure(
        "--without '\(text)' does not name an edge",
        remedy: "Write it like --without Cards:Payments.")
    }
    let source = try manifest.requireModule(names.from)
    let target = try manifest.requireModule(names.to)
    guard source.host !== target.host || source === target else {
      throw Failure(
        "\(source.name) and \(target.name) are compiled together, so that cut saves no rebuild",
        remedy: "Name an edge between two targets.")
    }
    let edges = graph.edges[source.id]
    guard let edge = edges.first(where: { $0.target === target }) else {
      throw Failure(
        "\(source.name) does not depend on \(target.name) directly",
        remedy: "Name an edge that exists. 'lintel why \(source.name) \(target.name)' shows the chains between them.")
    }
    return edge
  }
}
