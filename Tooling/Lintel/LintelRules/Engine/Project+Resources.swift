import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

extension Project {
  /// Those of these resource files that an opt-in rule applies to, each with its module.
  ///
  /// A resource often lies beside a module's folder, so the rule also applies to a file that is in no module.
  func resources(
    _ paths: [String], under rule: String
  ) throws -> [(path: String, module: Module?)] {
    guard !paths.isEmpty else { return [] }
    let ownership = try Ownership(manifest)
    let discovered = manifest.modules.filter { $0.isDiscovered && !$0.path.isEmpty }
    let modulesByFolder = Dictionary(grouping: discovered, by: \.path)
    let files = paths.filter { tree.index.kind(at: $0) == .file }
    return files.compactMap { path in
      let enclosing = Path.ancestors(of: path).compactMap { modulesByFolder[$0] }
      let nearest = enclosing.first ?? []
      let owner = ownership.scope(owning: path)
      let scopes = owner.map { [$0] } ?? nearest.map { SourceScope($0) }
      if scopes.isEmpty { return (path, nil) }
      return scopes.first { $0.hasRule(rule) }.map { (path, $0.module) }
    }
  }
}
