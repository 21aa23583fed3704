import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension UntanglingPlan {
  private static let mostFilesToReadWhole: Int = 3000

  /// The plan for every forbidden edge and loop of a repository, whether or not a waiver allows it for now.
  package init(for repository: Repository) throws {
    var index = try SymbolIndex(repository)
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
    // A command can leave the module out of a type's name only if no other module declares one like it. Reading all
    // of a large repository to learn that would double the time.
    if !live.isEmpty, index.tree.files.joined().count <= Self.mostFilesToReadWhole {
      try index.load(repository.manifest.modules.filter { $0.type != .test }.map { CompilationUnit($0) })
    }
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
