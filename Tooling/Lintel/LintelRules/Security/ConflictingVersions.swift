import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

struct ConflictingVersions: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "conflicting-versions",
    activation: .optIn,
    summary: """
      Two lock files of SwiftPM, Xcode, Tuist, CocoaPods or Carthage hold one package at different versions. It is on \
      for the whole repository once any kind lists it.
      """,
    reason: "A module is tested with one version and shipped with another, and a security fix reaches only one.",
    remedy: "Update the package where it is behind, and commit that lock file.",
    failing: [Self.example(version: "5.4.0) # fails")],
    passing: [Self.example(version: "5.9.1)")])

  private static func example(version: String) -> Example {
    let manifest = """
      kinds: {app: {rules: [conflicting-versions]}}
      modules: {App: {kind: app, path: App}}
      """
    let pods = "PODS:\n  - Alamofire ("
    return Example(
      manifest,
      ["App/Podfile.lock": pods + "5.9.1)", "Demo/Podfile.lock": pods + version])
  }

  func check(_ project: Project) throws -> [Finding] {
    guard project.manifest.hasRule(info.id) else { return [] }
    let index = project.tree.index
    let lockFiles = try index.lockFiles().filter { !index.isExcluded($0) }
    // A lock file that git ignores is left over from one person's build, and would make the result differ from CI's.
    let allPins = try index.droppingIgnored(lockFiles).flatMap(index.pins)
    let downloaded = allPins.filter { $0.pod?.source.path == nil }
    let packages = Dictionary(grouping: downloaded, by: \.identity)
    return packages.values.flatMap { pins -> [Finding] in
      guard let newest = pins.max(by: { $0.isOlder(than: $1) }) else { return [] }
      return pins.filter { $0.plainVersion != newest.plainVersion }.map { pin in
        finding(
          at: pin.location, symbol: pin.identity,
          "\(pin.name) is at \(pin.version) here, and at \(newest.version) in \(newest.location.file)")
      }
    }
  }
}
