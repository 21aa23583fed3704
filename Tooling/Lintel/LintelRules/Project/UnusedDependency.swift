import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

struct UnusedDependency: GraphRule {
  let info: RuleInfo = RuleInfo(
    id: "unused-dependency", severity: .warning,
    summary: """
      A module is listed but never imported, and nothing imported is re-exported by it. \
      Macros, plugins, binaries and executables need no import.
      """,
    reason: "Each edge makes the module wait for, and rebuild after, the one that it lists.",
    remedy: "Remove it from modules.yaml, or run 'lintel check --fix'.",
    failing: [Example(Self.manifest + " # fails", ["Disk/Disk.swift": "struct Disk {}"])],
    passing: [Example(Self.manifest, ["Disk/Disk.swift": "import Log"])])

  private static let manifest: String = """
    kinds: {core: {may_depend_on: [core]}}
    modules:
      Log: {kind: core, path: Log}
      Disk: {kind: core, path: Disk, dependencies: [Log]}
    """

  func check(_ project: Project) -> [Finding] {
    project.graph.scanned.flatMap { scanned in
      let module = scanned.module
      // Where linking is implicit, an app or a test lists frameworks in order to embed them.
      guard
        module.linking == .direct || (module.linking == .transitive && module.type == .library)
          || module.build?.system == .swiftpm && module.listsDependencies
      else { return [Finding]() }
      // Without Swift files there is nothing to judge by.
      return (scanned.hasSwift ? unused(module.dependencies, of: scanned, isForTests: false, in: project) : [])
        + (scanned.testFileCount > 0
          ? unused(module.testDependencies, of: scanned, isForTests: true, in: project) : [])
    }
  }

  private func unused(_ entries: [Dependency], of scanned: ScannedModule, isForTests: Bool, in project: Project)
    -> [Finding]
  {
    let module = scanned.module
    func isImported(_ matches: (ResolvedImport) -> Bool) -> Bool {
      scanned.importGroups.contains { matches($0[0]) && (!isForTests || $0[0].scope.isTest) }
    }
    return entries.compactMap { entry in
      let target = project.manifest.modules[entry.module]
      guard target !== module, !entry.isImplied, !target.needsNoImport, !isImported({ $0.target === target }),
        !isImported({ project.exports.module(target.id, brings: $0) })
      else { return nil }
      let subject = SourceScope(module, isTestFolder: isForTests).does("list")
      var finding = finding(
        at: entry.location, module: module, target: target.name, "\(subject) \(target.name), but no file imports it",
        fix: entry.location.file == Manifest.fileName ? nil : "Remove it from this list.")
      finding.edit = ManifestEditor.Edit(
        module: module.name, target: target.name, isForTests: isForTests, isAddition: false)
      return finding
    }
  }
}
