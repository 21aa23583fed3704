import LintelFiles
import LintelManifest
import LintelSupport

/// Sources that are missing and so cannot be checked: an empty module, or a submodule that is not checked out.
package struct SourceGap: Sendable {
  package let location: Location
  package let module: Module?
  /// The path of the submodule that is not checked out, if that is the gap.
  package var submodule: String?
  package let message: String
}

extension SourceTree {
  package func gaps(in manifest: Manifest) throws -> [SourceGap] {
    let emptyModules = try manifest.modules.filter { $0.sources == nil }.compactMap(gap)
    let missing = try index.missingSubmodules()
    guard !missing.isEmpty else { return emptyModules }
    let ownership = try Ownership(manifest)
    return emptyModules
      + missing.compactMap { submodule in
        let owner = ownership.scope(owning: submodule.path)
        // With `discover`, any folder may hold a project. Without it, only a module's own folder counts.
        guard owner != nil || !manifest.discovery.isEmpty else { return nil }
        if ownership.excludes(of: owner).match(submodule.path) { return nil }
        let isReported = emptyModules.contains { $0.module?.path == submodule.path }
        guard !isReported else { return nil }
        return SourceGap(
          location: submodule.location, module: owner?.module, submodule: submodule.path,
          message: "The submodule \(submodule.path) is not checked out, so nothing in it is checked")
      }
  }

  private func gap(in module: Module) throws -> SourceGap? {
    guard files(compiledBy: module).allSatisfy(\.scope.isTestFolder) else { return nil }
    if module.claimsFolder {
      guard index.kind(at: module.path) == .folder else { return nil }
      guard try !index.hasContent(module.path) else { return nil }
      let message = "\(module.name) has no file in \(Path.display(module.path))"
      return SourceGap(location: module.location, module: module, message: message)
    }
    guard let build = module.build, build.files.isEmpty else { return nil }
    guard let first = build.missing.first else { return nil }
    return SourceGap(
      location: build.location, module: module,
      message: "\(module.name) has no file: its build names \(first), which is empty or not there")
  }
}
