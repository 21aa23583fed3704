import LintelManifest
import LintelPackages
import LintelSources
import LintelSupport

struct ManifestDrift: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "manifest-drift", activation: .onRequest,
    summary:
      "A hand-written Package.swift and modules.yaml disagree about a target or a dependency. It needs a Swift toolchain.",
    reason: "Where people keep both, the check would hold the code to a graph that the build does not follow.",
    remedy: "Make the same change in both files.",
    failing: [Example(Self.manifest + ", dependencies: [Log]} # fails", ["Package.swift": Self.package])],
    passing: [Example(Self.manifest + "}", ["Package.swift": Self.package])])

  private static let manifest: String = """
    kinds: {core: {may_depend_on: [core]}}
    modules:
      Log: {kind: core, path: Sources/Log}
      Net: {kind: core, path: Sources/Net
    """

  private static let package: String = """
    // swift-tools-version: 6.0
    import PackageDescription
    let package = Package(name: "Core", targets: [.target(name: "Log"), .target(name: "Net")])
    """

  func check(_ project: Project) throws -> [Finding] {
    let survey = try PackageSurvey(manifests: project.tree.packageManifests, in: project.repository.root)
    // A manifest that cannot be read has not been compared, which must not look like agreement.
    if let broken = survey.failures.first { throw broken.failure }
    return survey.differences(from: project.manifest).map {
      finding(at: $0.location, module: $0.module, target: $0.target, $0.message)
    }
  }
}
