import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

extension Repository {
  /// For each target, the modules that its Swift files may see through a bridging header or an umbrella header.
  ///
  /// A build seldom says which target a header belongs to. So a module that any header imports counts for every target
  /// that depends on it.
  func bridgedImports(in tree: SourceTree) throws -> [Module: [Module]] {
    let modules = manifest.modules
    let owned = modules.filter { $0.type != .binary }.flatMap { tree.files[$0.id].filter { $0.language != .swift } }
    let headers = (owned.map(\.path) + tree.unowned).filter { $0.hasSuffix(".h") }
    let imports = try headers.parallelMap(minimum: 16) { path in
      Language.objectiveC.imports(of: try SourceText(reading: path, in: root)).map(\.module)
    }
    let names = Set(imports.joined())
    var bridged: [Module: [Module]] = [:]
    for module in modules where !names.isEmpty && !module.isFolder {
      bridged[module] = module.dependencies.map { modules[$0.module] }.filter { names.contains($0.importName) }
    }
    return bridged
  }
}
