import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// What is kept of one module's files once they have been read.
struct ModuleScan: Sendable {
  let scanned: ScannedModule
  /// Nil unless the module has `unused-import` on, or shares its target with a folder module.
  let sources: [OutlinedFile]?
  /// The findings of the code rules.
  let findings: [Finding]
}

/// The rules that are on in one repository, grouped by what they look at.
struct RuleSet: Sendable {
  /// Indexed by kind id.
  private let codeRules: [[any CodeRule]]
  private let importRules: [any ImportRule]
  let graphRules: [any ProjectRule]
  /// The project rules that look at more than the graph.
  let fileRules: [any ProjectRule]
  let unusedImport: UnusedImport?
  /// The ids of the rules that do not run. A waiver for one of them is never reported as stale.
  let disabledIDs: Set<String>

  init(of manifest: Manifest, drift: Bool) {
    func isDisabled(_ info: RuleInfo) -> Bool {
      if manifest.severities[info.id] == .off { return true }
      return info.activation == .onRequest && !drift
    }
    let all = Catalog.rules(for: manifest)
    let rules = all.filter { !isDisabled($0.info) }
    let roles = rules.map(\.roles)
    codeRules = manifest.kinds.map { kind in
      roles.compactMap(\.codeRule).filter { $0.applies(to: kind) }
    }
    importRules = roles.compactMap(\.importRule)
    graphRules = roles.compactMap(\.graphRule)
    fileRules = roles.compactMap(\.fileRule)
    unusedImport = rules.lazy.compactMap { $0 as? UnusedImport }.first
    disabledIDs = Set(all.map(\.info).filter(isDisabled).map(\.id))
  }

  /// Reads the modules' files and runs their code rules, in parallel.
  func scan(
    _ modules: [Module], in tree: SourceTree, of repository: Repository
  ) throws -> [ModuleScan] {
    try modules.parallelMap { try scan(module: $0, in: tree, of: repository) }
  }

  /// Gives each import the finding of the first import rule that it breaks.
  func checkImports(
    of scanned: ScannedModule, in context: ImportContext
  ) -> [Finding] {
    scanned.importGroups.flatMap { group -> [Finding] in
      let brokenRule = importRules.first { $0.check(group[0], in: context) != nil }
      guard let brokenRule else { return [] }
      return group.compactMap { brokenRule.check($0, in: context) }
    }
  }

  private func scan(
    module: Module, in tree: SourceTree, of repository: Repository
  ) throws -> ModuleScan {
    let rules = codeRules[module.kind.id]
    let keepsSources = unusedImport?.applies(to: module) == true || repository.manifest.sharesTarget(module)
    let scan = try ScannedModule.scan(
      module,
      files: tree.files[module.id],
      in: repository,
      parsing: keepsSources || !rules.isEmpty,
      renamed: tree.renamed)
    let settings = repository.manifest.settings
    let code = ModuleCode(module, files: scan.parsed, settings: settings)
    return ModuleScan(
      scanned: scan.module,
      sources: keepsSources ? scan.parsed.map(OutlinedFile.init) : nil,
      findings: code.findings(of: rules))
  }
}
