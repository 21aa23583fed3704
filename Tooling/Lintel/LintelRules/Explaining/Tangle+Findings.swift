import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension UntanglingPlan {
  private static let maxFilesToIndexFully: Int = 3000

  /// The plan for every forbidden edge and loop of a repository, including those that are waived.
  package init(forAllOf analyzer: FileAnalyzer) throws {
    let manifest = analyzer.index.manifest
    let tree = analyzer.index.tree
    let tangle = try Tangle(ofAll: analyzer.index)
    // A suggested command can omit a type's module only if no other module declares that name. Indexing all of a
    // large repository to find out would double the time.
    if !tangle.isEmpty, tree.files.joined().count <= Self.maxFilesToIndexFully {
      let modules = manifest.modules.filter { $0.type != .test }
      try analyzer.index.load(modules.map { CompilationUnit($0) })
    }
    try self.init(for: tangle, analyzer: analyzer)
  }

}

extension Tangle {
  /// Every forbidden edge and loop of a repository, including those that are waived.
  package init(ofAll index: SymbolIndex) throws {
    let all = try Self.edgeFindings(in: index.repository, tree: index.tree, graph: index.graph)
    self.init(all.filter { index.manifest.severities[$0.rule] != .off }, in: index.manifest)
  }

  /// Runs only the rules about forbidden edges and loops.
  private static func edgeFindings(
    in repository: Repository, tree: SourceTree, graph: ModuleGraph
  ) throws -> [Finding] {
    let context = ImportContext(on: graph)
    let project = Project(
      repository: repository, tree: tree, graph: graph, exports: context.exports)
    let rule = ForbiddenImport()
    let importFindings = graph.scanned.parallelMap(minimum: 64) { scanned in
      let broken = scanned.importGroups.filter { group in
        rule.check(group[0], in: context) != nil
      }
      return broken.joined().compactMap { rule.check($0, in: context) }
    }
    return try importFindings.joined()
      + ForbiddenUse().check(project)
      + ForbiddenDependency().check(project)
      + DependencyCycle().check(project)
  }
}

extension Tangle {
  static let importRule: String = ForbiddenImport().info.id
  private static let useRule: String = ForbiddenUse().info.id
  private static let dependencyRule: String = ForbiddenDependency().info.id

  /// Whether the finding is about a forbidden edge or a loop.
  static func includes(_ finding: Finding) -> Bool {
    let isForbiddenEdge = finding.rule == importRule || finding.rule == dependencyRule
    return isForbiddenEdge || !finding.loop.isEmpty
  }

  init(_ findings: [Finding], in manifest: Manifest) {
    self.init()
    for finding in findings {
      if !finding.loop.isEmpty {
        addLoop(finding.loop.compactMap(manifest.module(named:)))
      }
      guard let edge = finding.edge(in: manifest) else { continue }
      if finding.rule == Self.importRule {
        addImport(on: edge, at: finding.location)
      } else if finding.rule == Self.useRule {
        addUse(on: edge, at: finding.location)
      } else if finding.rule == Self.dependencyRule {
        addDeclaration(of: edge, at: finding.location)
      }
    }
  }
}

extension Finding {
  /// The edge that the finding is about, or nil unless both its ends are modules of the repository.
  func edge(in manifest: Manifest) -> ModulePair? {
    guard let from = module.flatMap(manifest.module(named:)),
      let to = target.flatMap(manifest.module(named:))
    else { return nil }
    return ModulePair(from: from, target: to)
  }
}
