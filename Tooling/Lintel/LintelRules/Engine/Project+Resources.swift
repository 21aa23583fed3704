import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

extension Project {
  /// The files that an opt-in rule holds for, among some that are not source code, each with its module.
  ///
  /// Such a file often stands beside a module's folder, so one that is in no module is held to the rule as well.
  func resources(_ paths: [String], under rule: String) throws -> [(path: String, module: Module?)] {
    let ownership = try Ownership(manifest)
    let discovered = Dictionary(grouping: manifest.modules.filter { $0.isDiscovered && !$0.path.isEmpty }, by: \.path)
    return paths.filter { tree.index.kind(at: $0) == .file }.compactMap { path in
      let nearest = Path.ancestors(of: path).compactMap { discovered[$0] }.first ?? []
      let scopes = ownership.scope(owning: path).map { [$0] } ?? nearest.map { SourceScope($0) }
      if scopes.isEmpty { return (path, nil) }
      return scopes.first { $0.hasRule(rule) }.map { (path, $0.module) }
    }
  }
}
