import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// Every rule run over a repository, before any waiver applies.
package struct Inspection: Sendable {
  package let repository: Repository
  package let tree: SourceTree
  package private(set) var graph: ModuleGraph
  /// In order of file and line.
  package internal(set) var findings: [Finding] = []
  let rules: RuleSet
  private let outsideModules: OutsideModules?
  /// By module id.
  private var scans: [ModuleScan]
  /// By module id, the findings of the import rules.
  private var aboutImports: [[Finding]]
  private var unusedImports: [ImportVerdict] = []
  /// The findings of `rules.fileRules`.
  private var aboutFiles: [Finding] = []
  /// The declarations that `unused-import` has read, if it has run.
  private var symbols: SymbolIndex?

  /// - Parameter drift: Whether to compare modules.yaml with the repository's own build files too.
  package init(_ repository: Repository, tree: SourceTree? = nil, drift: Bool = false) throws {
    let manifest = repository.manifest
    let rules = RuleSet(of: manifest, drift: drift)
    let tree = try tree ?? SourceTree(repository)
    self.repository = repository
    self.rules = rules
    self.tree = tree
    scans = try manifest.modules.parallelMap { try rules.scan($0, in: tree, of: repository) }
    graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.scanned))
    outsideModules = try UnknownImport().outsideModules(for: manifest, in: tree)
    aboutImports = Array(repeating: [], count: scans.count)
    try judge(only: nil, importsOf: manifest.modules)
  }

  /// Reads these modules again, after the text of their files has changed and no file has come or gone.
  ///
  /// The repository must have been read under a `FileOverlay`, so that it remembers no imports.
  ///
  /// - Parameter isFullCheck: Whether to judge everything anew. If not, two things stay as they were: the findings about
  ///   files as a whole, and the unused imports of other modules.
  package mutating func rescan(_ modules: [Module], isFullCheck: Bool) throws {
    let read = try modules.parallelMap { [rules, tree, repository] in try rules.scan($0, in: tree, of: repository) }
    // A module's imports matter to those of others only through what it re-exports.
    let versions = read + modules.map { scans[$0.id] }
    let reExports = versions.contains { $0.scanned.distinctImports.contains(where: \.isExported) }
    for (module, scan) in zip(modules, read) { scans[module.id] = scan }
    graph = ModuleGraph(manifest: repository.manifest, scanned: scans.map(\.scanned))
    try judge(only: isFullCheck ? nil : modules, importsOf: reExports ? repository.manifest.modules : modules)
  }

  /// An index that reads no file whose outline is known already.
  package func symbolIndex() throws -> SymbolIndex {
    try symbols ?? SymbolIndex(repository, tree: tree, graph: graph, cachedOutlines: scans.compactMap(\.outline))
  }

  package var fileCount: Int {
    tree.files.reduce(0) { $0 + $1.count } + tree.unowned.count { $0.hasSuffix(".swift") }
  }

  package var importCount: Int { graph.scanned.reduce(0) { $0 + $1.importGroups.reduce(0) { $0 + $1.count } } }

  /// Works out `findings` from the scans. With a list of modules, it leaves out the slow work for all others.
  private mutating func judge(only modules: [Module]?, importsOf importers: [Module]) throws {
    let manifest = repository.manifest
    let context = ImportContext(on: graph, outsideModules: outsideModules)
    let checked = importers.parallelMap { [rules, graph] in rules.checkImports(of: graph.scanned[$0.id], in: context) }
    for (module, findings) in zip(importers, checked) { aboutImports[module.id] = findings }
    var ofImports = Array(aboutImports.joined())
    symbols = nil
    if let rule = rules.unusedImport {
      try findUnusedImports(in: modules ?? manifest.modules, by: rule)
      ofImports = rule.findings(for: unusedImports, after: ofImports)
    }

    let project = Project(repository: repository, tree: tree, graph: graph, exports: context.exports)
    let due = rules.graphRules + (modules == nil ? rules.fileRules : [])
    let aboutProject = try due.parallelMap { try $0.check(project) }
    let aboutGraph = aboutProject.prefix(rules.graphRules.count).flatMap { $0 }
    if modules == nil { aboutFiles = aboutProject.dropFirst(rules.graphRules.count).flatMap { $0 } }

    let all = scans.flatMap(\.findings) + ofImports + aboutGraph + aboutFiles
    findings = all.map(manifest.graded).sorted(by: Finding.precedes)
  }

  private mutating func findUnusedImports(in modules: [Module], by rule: UnusedImport) throws {
    let chosen = modules.filter(rule.applies)
    guard !chosen.isEmpty else { return }
    var index = try symbolIndex()
    let unused = try rule.unusedImports(in: chosen, using: &index)
    let judged = Set(chosen)
    unusedImports = unusedImports.filter { !judged.contains($0.file.module) } + unused
    symbols = index
  }
}

extension Manifest {
  /// The finding with the severity that this manifest gives its rule.
  func graded(_ finding: Finding) -> Finding {
    var finding = finding
    finding.severity = severities[finding.rule] ?? finding.severity
    return finding
  }
}
