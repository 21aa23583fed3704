import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// Every rule run over a repository, before any waiver applies.
package struct Inspection: Sendable {
  package let repository: Repository
  package let graph: ModuleGraph
  package let fileCount: Int
  /// In order of file and line.
  package internal(set) var findings: [Finding]
  package let tree: SourceTree
  /// The declarations that `unused-import` has read, or nil if no module has that rule.
  let symbols: SymbolIndex?
  /// The ids of the rules that did not run, whose waivers cannot be judged.
  let idleRules: Set<String>

  /// - Parameter drift: Whether to compare modules.yaml with the repository's own build files too.
  package init(_ repository: Repository, drift: Bool = false) throws {
    let manifest = repository.manifest
    let isIdle = { (info: RuleInfo) in manifest.severities[info.id] == .off || (info.activation == .onRequest && !drift)
    }
    let all = Catalog.rules(for: manifest)
    let rules = all.filter { !isIdle($0.info) }
    let tree = try SourceTree(repository)

    let codeRules = manifest.kinds.map { kind in
      rules.compactMap { $0 as? any CodeRule }.filter { $0.applies(to: kind) }
    }
    let unusedImport = rules.lazy.compactMap { $0 as? UnusedImport }.first
    let scans = try manifest.modules.parallelMap { module in
      let rules = codeRules[module.kind.id]
      let isOutlined = unusedImport?.applies(to: module) == true
      let scan = try ScannedModule.scan(
        module, files: tree.files[module.id], in: repository, parsing: isOutlined || !rules.isEmpty,
        renamed: tree.renamed)
      return (
        module: scan.module,
        outline: isOutlined ? UnitOutline(of: module, parsed: scan.parsed) : nil,
        findings: ModuleCode(module, files: scan.parsed, settings: manifest.settings).findings(of: rules)
      )
    }
    let graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.module))

    let importRules = rules.compactMap { $0 as? any ImportRule }
    let context = ImportContext(on: graph, outsideModules: try UnknownImport().outsideModules(for: manifest, in: tree))
    var aboutImports = graph.scanned.parallelMap { scanned in
      scanned.importGroups.flatMap { group -> [Finding] in
        guard let broken = importRules.first(where: { $0.check(group[0], in: context) != nil }) else { return [] }
        return group.compactMap { broken.check($0, in: context) }
      }
    }
    let outlines = scans.compactMap(\.outline)
    if let unusedImport, !outlines.isEmpty {
      var index = try SymbolIndex(repository, tree: tree, graph: graph, outlines: outlines)
      aboutImports = [try unusedImport.check(&index, after: Array(aboutImports.joined()))]
      symbols = index
    } else {
      symbols = nil
    }
    let project = Project(repository: repository, tree: tree, graph: graph, exports: context.exports)
    let aboutProject = try rules.compactMap { $0 as? any ProjectRule }.parallelMap { try $0.check(project) }

    self.repository = repository
    self.tree = tree
    self.graph = graph
    idleRules = Set(all.map(\.info).filter(isIdle).map(\.id))
    fileCount = tree.files.reduce(0) { $0 + $1.count } + tree.unowned.count { $0.hasSuffix(".swift") }
    findings = (scans.map(\.findings) + aboutImports + aboutProject).joined().map(manifest.graded).sorted(
      by: Finding.precedes)
  }

  package var importCount: Int { graph.scanned.reduce(0) { $0 + $1.importGroups.reduce(0) { $0 + $1.count } } }
}

extension Manifest {
  /// The finding with the severity that this manifest gives its rule.
  func graded(_ finding: Finding) -> Finding {
    var finding = finding
    finding.severity = severities[finding.rule] ?? finding.severity
    return finding
  }
}
