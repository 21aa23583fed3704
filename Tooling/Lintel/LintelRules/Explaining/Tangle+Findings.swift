import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension UntanglingPlan {
  /// The plan for every forbidden edge and loop of a repository, whether or not a waiver allows it for now.
  package init(for repository: Repository) throws {
    let index = try SymbolIndex(readingAllSourcesOf: repository)
    let graph = index.graph
    let context = ImportContext(on: graph)
    let project = Project(repository: repository, tree: index.tree, graph: graph, exports: context.exports)
    let rule = ForbiddenImport()
    let aboutImports = graph.scanned.parallelMap(minimum: 64) { scanned in
      let broken = scanned.importGroups.filter { rule.check($0[0], in: context) != nil }
      return broken.joined().compactMap { rule.check($0, in: context) }
    }
    let findings = aboutImports.joined() + ForbiddenDependency().check(project) + DependencyCycle().check(project)
    let live = findings.filter { repository.manifest.severities[$0.rule] != .off }
    try self.init(for: Tangle(live, in: repository.manifest), analyzer: FileAnalyzer(index))
  }
}

extension Tangle {
  static let importRule: String = ForbiddenImport().info.id
  private static let dependencyRule: String = ForbiddenDependency().info.id

  static func concerns(_ finding: Finding) -> Bool {
    finding.rule == importRule || finding.rule == dependencyRule || !finding.loop.isEmpty
  }

  init(_ findings: [Finding], in manifest: Manifest) {
    self.init()
    for finding in findings {
      if !finding.loop.isEmpty { addLoop(finding.loop.compactMap(manifest.module(named:))) }
      guard let edge = finding.edge(in: manifest) else { continue }
      if finding.rule == Self.importRule { addImport(on: edge, at: finding.location) }
      if finding.rule == Self.dependencyRule { addDeclaration(of: edge, at: finding.location) }
    }
  }
}

extension Finding {
  /// The modules of the repository at the two ends of what it is about, if it has two.
  func edge(in manifest: Manifest) -> ModulePair? {
    guard let from = module.flatMap(manifest.module(named:)), let to = target.flatMap(manifest.module(named:)) else {
      return nil
    }
    return ModulePair(from: from, target: to)
  }
}
