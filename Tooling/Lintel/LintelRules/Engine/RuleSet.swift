import LintelManifest
import LintelSources
import LintelSymbols

/// What is kept of one module's files once they have been read.
struct ModuleScan: Sendable {
  let scanned: ScannedModule
  /// Nil unless the module has `unused-import` on.
  let outline: UnitOutline?
  /// Those of the code rules.
  let findings: [Finding]
}

/// The rules that are on in one repository, sorted by what they look at.
struct RuleSet: Sendable {
  /// By kind id.
  private let codeRules: [[any CodeRule]]
  private let importRules: [any ImportRule]
  let graphRules: [any ProjectRule]
  /// The project rules that look at more than the graph.
  let fileRules: [any ProjectRule]
  let unusedImport: UnusedImport?
  /// The ids of the rules that do not run, whose waivers cannot be judged.
  let idle: Set<String>

  init(of manifest: Manifest, drift: Bool) {
    let isIdle = { (info: RuleInfo) in
      manifest.severities[info.id] == .off || (info.activation == .onRequest && !drift)
    }
    let all = Catalog.rules(for: manifest)
    let rules = all.filter { !isIdle($0.info) }
    let projectRules = rules.compactMap { $0 as? any ProjectRule }
    codeRules = manifest.kinds.map { kind in
      rules.compactMap { $0 as? any CodeRule }.filter { $0.applies(to: kind) }
    }
    importRules = rules.compactMap { $0 as? any ImportRule }
    graphRules = projectRules.filter { $0 is any GraphRule }
    fileRules = projectRules.filter { !($0 is any GraphRule) }
    unusedImport = rules.lazy.compactMap { $0 as? UnusedImport }.first
    idle = Set(all.map(\.info).filter(isIdle).map(\.id))
  }

  /// Reads a module's files, and runs its code rules.
  func scan(_ module: Module, in tree: SourceTree, of repository: Repository) throws -> ModuleScan {
    let rules = codeRules[module.kind.id]
    let isOutlined = unusedImport?.applies(to: module) == true
    let scan = try ScannedModule.scan(
      module, files: tree.files[module.id], in: repository, parsing: isOutlined || !rules.isEmpty,
      renamed: tree.renamed)
    let code = ModuleCode(module, files: scan.parsed, settings: repository.manifest.settings)
    return ModuleScan(
      scanned: scan.module, outline: isOutlined ? UnitOutline(of: module, parsed: scan.parsed) : nil,
      findings: code.findings(of: rules))
  }

  /// Gives each import the finding of the first import rule that has one.
  func checkImports(of scanned: ScannedModule, in context: ImportContext) -> [Finding] {
    scanned.importGroups.flatMap { group -> [Finding] in
      guard let broken = importRules.first(where: { $0.check(group[0], in: context) != nil }) else { return [] }
      return group.compactMap { broken.check($0, in: context) }
    }
  }
}
