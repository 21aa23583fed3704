import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// The result of running every rule over a repository, before any waiver applies.
package struct Inspection: Sendable {
  package let repository: Repository
  package let tree: SourceTree
  package private(set) var graph: ModuleGraph
  /// Sorted by file and line.
  package internal(set) var findings: [Finding] = []
  let rules: RuleSet
  private let outsideModules: OutsideModules?
  /// Indexed by module id.
  private var scans: [ModuleScan]
  /// The findings of the import rules, indexed by module id.
  private var importFindings: [[Finding]]
  private var unusedImports: [ImportVerdict] = []
  /// The findings of `rules.fileRules`.
  private var fileFindings: [Finding] = []
  /// The declarations that have been read for folder modules or `unused-import`, or to explain findings.
  var symbols: SymbolIndex?

  /// - Parameter drift: Whether to compare modules.yaml with the repository's own build files too.
  package init(
    _ repository: Repository, tree: SourceTree? = nil, drift: Bool = false
  ) throws {
    let manifest = repository.manifest
    let tree = try tree ?? SourceTree(repository)
    let rules = RuleSet(of: manifest, drift: drift)
    self.repository = repository
    self.rules = rules
    self.tree = tree
    scans = try rules.scan(manifest.modules, in: tree, of: repository)
    graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.scanned))
    outsideModules = try UnknownImport().outsideModules(for: manifest, in: tree)
    importFindings = Array(repeating: [], count: scans.count)
    try updateFindings(only: nil, importsOf: manifest.modules)
  }

  /// Holds findings that were made elsewhere, so that they can be waived and reported. It cannot be rescanned.
  init(of program: ProgramGraph, findings: [Finding]) {
    repository = program.repository
    tree = program.tree
    graph = program.moduleGraph
    rules = RuleSet(of: repository.manifest, drift: false)
    outsideModules = nil
    scans = []
    importFindings = []
    self.findings = findings.map(repository.manifest.applyingSeverity).sorted(by: Finding.precedes)
  }

  /// Reads these modules again after edits to their files. No file may have been added or removed.
  ///
  /// The repository must have been read under a `FileOverlay`, so that it has cached no imports.
  ///
  /// - Parameter isFullCheck: Whether to run every rule again. If false, the findings of the file rules, and the unused
  ///   imports and the folder uses of other modules, stay as they were.
  package mutating func rescan(_ modules: [Module], isFullCheck: Bool) throws {
    let manifest = repository.manifest
    let newScans = try rules.scan(modules, in: tree, of: repository)
    let oldScans = modules.map { scans[$0.id] }
    // A module's imports affect the findings of other modules only through what it re-exports.
    let hasReExports = (newScans + oldScans).contains { scan in
      scan.scanned.distinctImports.contains(where: \.isExported)
    }
    for (module, scan) in zip(modules, newScans) { scans[module.id] = scan }
    graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.scanned), folderUses: graph.folderUses)
    let importers = hasReExports ? manifest.modules : modules
    try updateFindings(only: isFullCheck ? nil : modules, importsOf: importers)
  }

  /// A symbol index that reuses the files that the inspection has already parsed.
  package func symbolIndex() throws -> SymbolIndex {
    if let symbols { return symbols }
    return try SymbolIndex(repository, tree: tree, graph: graph, parsedSources: scans.map(\.sources))
  }

  package var fileCount: Int {
    let inModules = tree.files.reduce(0) { $0 + $1.count }
    return inModules + tree.unowned.count { $0.hasSuffix(".swift") }
  }

  package var importCount: Int {
    graph.scanned.reduce(0) { total, module in
      total + module.importGroups.reduce(0) { $0 + $1.count }
    }
  }

  /// Computes `findings` from the scans. Given a list of modules, it skips the slow rules for all others.
  private mutating func updateFindings(
    only modules: [Module]?, importsOf importers: [Module]
  ) throws {
    let manifest = repository.manifest
    symbols = nil
    if manifest.hasFolderModules {
      var index = try symbolIndex()
      try index.readFolderUses(of: modules ?? manifest.modules)
      graph = index.graph
      symbols = index
    }

    let context = ImportContext(on: graph, outsideModules: outsideModules)
    checkImports(of: importers, in: context)
    var allImportFindings = Array(importFindings.joined())
    if let rule = rules.unusedImport {
      try findUnusedImports(in: modules ?? manifest.modules, by: rule)
      allImportFindings = rule.findings(for: unusedImports, after: allImportFindings)
    }

    let project = Project(
      repository: repository, tree: tree, graph: graph, exports: context.exports)
    let isFullCheck = modules == nil
    let projectRules = rules.graphRules + (isFullCheck ? rules.fileRules : [])
    let results = try projectRules.parallelMapReportingAll { try $0.check(project) }
    let graphFindings = results.prefix(rules.graphRules.count).flatMap { $0 }
    if isFullCheck {
      fileFindings = results.dropFirst(rules.graphRules.count).flatMap { $0 }
      fileFindings += try project.unusedCodeFindings()
    }

    let codeFindings = scans.flatMap(\.findings)
    let all = codeFindings + allImportFindings + graphFindings + fileFindings
    findings = all.map(manifest.applyingSeverity).sorted(by: Finding.precedes)
  }

  private mutating func checkImports(
    of modules: [Module], in context: ImportContext
  ) {
    let results = modules.parallelMap { [rules, graph] module in
      rules.checkImports(of: graph.scanned[module.id], in: context)
    }
    for (module, findings) in zip(modules, results) {
      importFindings[module.id] = findings
    }
  }

  private mutating func findUnusedImports(
    in modules: [Module], by rule: UnusedImport
  ) throws {
    let modulesWithRule = modules.filter(rule.applies)
    guard !modulesWithRule.isEmpty else { return }
    var index = try symbolIndex()
    let unused = try rule.unusedImports(in: modulesWithRule, using: &index)
    let checked = Set(modulesWithRule.map(\.host))
    let inOtherModules = unusedImports.filter { !checked.contains($0.file.module) }
    unusedImports = inOtherModules + unused
    symbols = index
  }
}

extension Manifest {
  /// The finding with the severity that this manifest gives its rule.
  func applyingSeverity(to finding: Finding) -> Finding {
    var finding = finding
    finding.severity = severities[finding.rule] ?? finding.severity
    return finding
  }
}
