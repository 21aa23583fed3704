import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The modules and types of an app that commands can be given. Each list starts with the one that makes the most work.
struct Operands {
  /// One line of `lintel uses`.
  private struct Use {
    let file: Substring
    let module: Substring
    let name: Substring
  }

  /// The edge that carries the most uses.
  let heaviestEdge: Edge
  /// The imported edges, by how many uses they carry.
  let edges: [Edge]
  /// Each type that another module uses, as `Module.Name`, by how many files use it.
  let types: [String]
  /// By their number of files.
  let modules: [Module]
  let tree: SourceTree

  init(of app: TimedApp) throws {
    let listing = try app.command(["uses"], proof: "\t").run(in: app.root).text
    let uses = listing.split(separator: "\n").map { line in
      let fields = line.split(separator: "\t", omittingEmptySubsequences: false)
      return Use(file: fields[0], module: fields[2], name: fields[3])
    }
    let repository = try Repository(root: app.root, vocabulary: Catalog.vocabulary)
    let tree = try SourceTree(repository)
    let graph = try ModuleGraph(repository, tree: tree)
    edges = Self.rankedEdges(of: graph, by: uses, in: tree)
    guard let heaviest = edges.first else {
      throw Failure(
        "no module imports another",
        remedy: "Name a repository that has an app and a library.")
    }
    heaviestEdge = heaviest
    types = Self.rankedTypes(by: uses)
    modules = repository.manifest.modules.sorted { tree.files[$0.id].count > tree.files[$1.id].count }
    self.tree = tree
  }

  /// The paths of a module's Swift sources, sorted.
  func sources(of module: Module) -> [String] {
    let sources = tree.files[module.id].filter { $0.language == .swift && !$0.scope.isTestFolder }
    return sources.map(\.path).sorted()
  }

  /// The folder of the largest module that has the most folders of sources in it.
  var mostDividedFolder: String? {
    let folders = modules.prefix(1).flatMap(sources).flatMap { Path.ancestors(of: Path.parent(of: $0)) }
    let children = Dictionary(grouping: Set(folders).subtracting([""]), by: Path.parent)
    let divided = children.filter { $0.value.count > 1 }
    return divided.max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }?.key
  }

  private static func rankedEdges(of graph: ModuleGraph, by uses: [Use], in tree: SourceTree) -> [Edge] {
    let scopesByPath = tree.scopesByPath
    var counts: [Module: [String: Int]] = [:]
    for use in uses {
      for scope in scopesByPath[String(use.file)] ?? [] {
        counts[scope.module, default: [:]][String(use.module), default: 0] += 1
      }
    }
    let imported = graph.edges.joined().filter { $0.firstImport != nil }
    return imported.sorted { edge, other in
      let count = counts[edge.source]?[edge.target.name] ?? 0
      return count > counts[other.source]?[other.target.name] ?? 0
    }
  }

  private static func rankedTypes(by uses: [Use]) -> [String] {
    let ofTypes = uses.filter { $0.name.first?.isUppercase == true && !$0.name.contains(".") }
    let byType = Dictionary(grouping: ofTypes) { "\($0.module).\($0.name)" }
    let fileCounts = byType.mapValues { Set($0.map(\.file)).count }
    return fileCounts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map(\.key)
  }
}
