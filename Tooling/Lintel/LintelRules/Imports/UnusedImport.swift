import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

struct UnusedImport: Rule {
  let info: RuleInfo = RuleInfo(
    id: "unused-import", activation: .optIn, severity: .warning,
    summary: """
      A file imports a module of the repository that it cannot need: not for a name, a member of an inferred type, an \
      operator, a conformance, a re-export, a macro or Objective-C.
      """,
    reason: "An import that nothing needs keeps a dependency alive, and hides what the file is really about.",
    remedy: "Delete the import, or run 'lintel check --fix'.",
    failing: [
      Example(
        Self.manifest,
        [
          "Log/Logger.swift": Self.library,
          "Cards/List.swift": """
          import Log // fails

          struct List {
            struct Logger {}
            let logger: Logger
          }
          """,
        ])
    ],
    passing: [
      Example(
        Self.manifest,
        [
          "Log/Logger.swift": Self.library,
          "Cards/List.swift": """
          import Log

          let title = "Cards".redacted
          """,
        ])
    ])

  private static let manifest: String = """
    kinds: {feature: {may_depend_on: [core], rules: [unused-import]}, core: {}}
    modules:
      Cards: {kind: feature, path: Cards, dependencies: [Log]}
      Log: {kind: core, path: Log}
    """

  private static let library: String = """
    public struct Logger {}

    extension String {
      public var redacted: String { "…" }
    }
    """

  func applies(to module: Module) -> Bool {
    module.type != .test && module.kind.hasRule(info.id)
  }

  /// The imports in these modules that can be deleted.
  func unusedImports(in modules: [Module], using index: inout SymbolIndex) throws -> [ImportVerdict] {
    let judged = try index.checkImports(of: modules.map { CompilationUnit($0) }) { [id = info.id] in $0.hasRule(id) }
    return try judged.filter { try $0.need == nil && !isScaffolded($0, in: index.repository) }
  }

  /// Adds its findings to those of the other import rules.
  ///
  /// An import gets one finding. If it has one already, that one is marked for `check --fix` to delete the import.
  func findings(for unused: [ImportVerdict], after earlier: [Finding]) -> [Finding] {
    guard !unused.isEmpty else { return earlier }
    var findings = earlier
    let positions = Dictionary(zip(earlier.map(\.location), earlier.indices)) { first, _ in first }
    for found in unused {
      if let position = positions[found.location] {
        findings[position].deletesImport = true
        findings[position].edit = nil
        findings[position].fix = "The file uses nothing of \(found.target.name). " + info.remedy
        continue
      }
      var finding = finding(
        at: found.location, module: found.file.module, target: found.target.name,
        "\(found.file.module.name) imports \(found.target.name), but this file uses nothing of it")
      finding.deletesImport = true
      findings.append(finding)
    }
    return findings
  }

  /// Whether `lintel new --depends` wrote the import for code that is yet to come, and nobody has changed its file.
  private func isScaffolded(_ found: ImportVerdict, in repository: Repository) throws -> Bool {
    let module = found.file.module
    guard Path.parent(of: found.file.path) == module.path else { return false }
    let listed = module.dependencies.map { repository.manifest.modules[$0.module] }
    let extras = listed.filter { !$0.needsNoImport && !module.kind.scaffold.dependencies.contains($0.name) }
    guard extras.contains(found.target) else { return false }
    let template = try Template(of: module.kind, in: repository.root)
    let fresh = try template.render(for: module.name, of: module.kind, imports: extras.map(\.importName))
    guard let entry = fresh.first(where: { $0.isEntryPoint && $0.path == Path.name(of: found.file.path) }) else {
      return false
    }
    return try TextFile(reading: found.file.path, in: repository.root, limit: Limits.sourceBytes).text == entry.text
  }
}
