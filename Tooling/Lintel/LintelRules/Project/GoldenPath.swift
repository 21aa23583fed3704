import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

struct GoldenPath: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "golden-path", activation: .optIn,
    summary: "A module lacks a folder, an entry point or tests that its kind's template gives.",
    reason: "When every module of a kind has one shape, people find their way in any of them.",
    remedy: "Add it. 'lintel new KIND Name --dry-run' lists what the template gives.",
    failing: [Example(Self.manifest + " # fails", ["Template/Domain/{{Name}}.swift.template": "struct {{Name}} {}"])],
    passing: [
      Example(
        Self.manifest,
        ["Template/Domain/{{Name}}.swift.template": "struct {{Name}} {}", "Cards/Domain/Card.swift": "struct Card {}"])
    ])

  private static let manifest: String = """
    kinds: {feature: {rules: [golden-path], template: Template}}
    modules: {Cards: {kind: feature, path: Cards}}
    """

  func check(_ project: Project) throws -> [Finding] {
    try project.manifest.kinds.filter { $0.rules.contains(info.id) }.flatMap { kind in
      let template = try Template(of: kind, in: project.repository.root)
      return try project.manifest.modules.filter {
        $0.kind === kind && kind.scaffold.isMainModule($0.name) && ($0.type == .library || $0.type == .executable)
      }
      .flatMap { module in
        try missing(from: module, template, project).map { what, symbol in
          finding(
            at: module.location, module: module, symbol: symbol,
            "\(module.name) has no \(what), which every \(kind.name) starts with")
        }
      }
    }
  }

  private func missing(from module: Module, _ template: Template, _ project: Project) throws -> [(
    what: String, symbol: String
  )] {
    let files = project.tree.files[module.id]
    // The built-in template asks for tests and no particular layout.
    let layout =
      module.kind.template == nil
      ? [] : try template.layout(for: module.name, of: module.kind).filter { $0.destination == .sources }
    // Where a template makes several modules, this one answers for its own folder alone.
    let home = try Template.fill(module.kind.scaffold.mainModule?.folder ?? "", for: module.name, of: module.kind)
    let paths = { (files: [Template.File]) in files.compactMap { Path.relative($0.path, to: home) } }
    func lacks(_ inner: String) -> Bool {
      let path = Path.join(module.path, inner)
      // Git keeps no empty folder, so one that is empty here would be missing in CI.
      return !files.contains { Path.isInside($0.path, path) }
        && ((try? Files.contents(of: Path.join(project.repository.root, path))) ?? []).isEmpty
    }
    let folders = paths(layout).map(Path.components).filter { $0.count > 1 }.map { $0[0] }.unique()
    let hasTestTarget = project.manifest.module(named: module.name + "Tests")?.isDiscovered == true
    let lacksTests = template.hasTests && !hasTestTarget && !files.contains(where: \.scope.isTestFolder)
    return folders.filter(lacks).map { ("\($0) folder", $0) }
      + paths(layout.filter(\.isEntryPoint)).filter(lacks).map { ("entry point \($0)", $0) }
      + (lacksTests ? [("tests", "tests")] : [])
  }
}
