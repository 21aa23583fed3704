import LintelFiles
import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

struct GoldenPath: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "golden-path",
    activation: .optIn,
    summary: "A module lacks a folder, an entry point or tests that its kind's template gives.",
    reason: "When every module of a kind has one shape, people find their way in any of them.",
    remedy: "Add it. 'lintel new KIND Name --dry-run' lists what the template gives.",
    failing: [
      Example(Self.manifest + " # fails", ["Template/Domain/{{Name}}.swift.template": "struct {{Name}} {}"])
    ],
    passing: [
      Example(
        Self.manifest,
        [
          "Template/Domain/{{Name}}.swift.template": "struct {{Name}} {}",
          "Cards/Domain/Card.swift": "struct Card {}",
        ])
    ])

  private static let manifest: String = """
    kinds: {feature: {rules: [golden-path], template: Template}}
    modules: {Cards: {kind: feature, path: Cards}}
    """

  /// Something that the template gives and a module lacks.
  private typealias MissingItem = (description: String, symbol: String)

  func check(_ project: Project) throws -> [Finding] {
    let kinds = project.manifest.kinds.filter { $0.rules.contains(info.id) }
    return try kinds.flatMap { try findings(for: $0, in: project) }
  }

  private func findings(for kind: Kind, in project: Project) throws -> [Finding] {
    let template = try Template(of: kind, in: project.repository.root)
    let modules = project.manifest.modules.filter { module in
      module.kind === kind
        && kind.scaffold.isMainModule(module.name)
        && (module.type == .library || module.type == .executable)
    }
    return try modules.flatMap { module in
      let missing = try missingItems(of: module, from: template, in: project)
      return missing.map { item, symbol in
        finding(
          at: module.location, module: module, symbol: symbol,
          "\(module.name) has no \(item), which every \(kind.name) starts with")
      }
    }
  }

  private func missingItems(
    of module: Module, from template: Template, in project: Project
  ) throws -> [MissingItem] {
    let files = project.tree.files[module.id]
    func isMissing(_ relativePath: String) -> Bool {
      let path = Path.join(module.path, relativePath)
      if files.contains(where: { Path.isInside($0.path, path) }) { return false }
      // Git keeps no empty folder, so one that has only litter here would be missing in CI.
      return (try? project.tree.index.hasContent(path)) != true
    }

    let (folders, entryPoints) = try expectedLayout(of: module, from: template)
    var missing: [MissingItem] = []
    missing += folders.filter(isMissing).map { ("\($0) folder", $0) }
    missing += entryPoints.filter(isMissing).map { ("entry point \($0)", $0) }
    let testTarget = project.manifest.module(named: module.name + "Tests")
    let needsTestFolder = template.hasTests && !module.isFolder && testTarget?.isDiscovered != true
    if needsTestFolder, !files.contains(where: \.scope.isTestFolder) {
      missing.append(("tests", "tests"))
    }
    return missing
  }

  /// The top-level folders and the entry points that the template gives, relative to the module's folder.
  private func expectedLayout(
    of module: Module, from template: Template
  ) throws -> (folders: [String], entryPoints: [String]) {
    let kind = module.kind
    var sources: [Template.File] = []
    // The built-in template asks for tests and no particular layout.
    if kind.template != nil {
      let layout = try template.layout(for: module.name, of: kind)
      sources = layout.filter { $0.destination == .sources }
    }
    // Where a template makes several modules, only the files in this module's own folder count.
    let folderPattern = kind.scaffold.mainModule?.folder ?? ""
    let folder = try Template.fill(folderPattern, for: module.name, of: kind)
    func paths(of files: [Template.File]) -> [String] {
      files.compactMap { Path.relative($0.path, to: folder) }
    }
    let nested = paths(of: sources).map(Path.components).filter { $0.count > 1 }
    let folders = nested.map { $0[0] }.unique()
    return (folders, paths(of: sources.filter(\.isEntryPoint)))
  }
}
