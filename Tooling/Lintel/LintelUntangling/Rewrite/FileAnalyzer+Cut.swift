import LintelManifest
import LintelSymbols

extension FileAnalyzer {
  /// Deletes those imports of `target` in a module and its tests that no file needs, and then the dependency.
  ///
  /// A file that needs only what `target` re-exports gets an import of that.
  package func cut(_ target: Module, from module: Module) throws -> Rewrite {
    let tests = CompilationUnit(module, isTestFolder: true)
    let whole = module === target ? [tests] : [CompilationUnit(module), tests]
    let units = module.isFolder ? [CompilationUnit(module)] : whole
    try index.load(units)
    var builder = RewriteBuilder(analyzer: self)
    for file in units.flatMap(index.files) where file.hasImport(of: target) {
      guard !module.isFolder || file.scope.module === module else { continue }
      try builder.removeUnusedImports(of: target, in: file, importsReExports: true)
    }
    let edges = units.map { ImportEdge(from: $0, to: target) }
    return try builder.finish(alsoDropping: edges)
  }
}

extension SymbolIndex {
  /// Whether the file's import of a module is forbidden, closes a loop, or leads into a `never_depends_on`.
  package func isUnwanted(_ target: Module, in file: OutlinedFile) -> Bool {
    if file.scope.ban(on: target) != nil { return true }
    guard !file.scope.isTest else { return false }
    let loaded = loaded(by: CompilationUnit(target))
    if loaded[file.unit.id] { return true }
    return forbiddenModules(for: file.module).contains { loaded[CompilationUnit($0).id] }
  }

  /// The modules that a module's `never_depends_on` matches.
  func forbiddenModules(for module: Module) -> [Module] {
    guard !module.neverDependsOn.isEmpty else { return [] }
    return manifest.modules.filter(module.neverDependsOn.match)
  }
}
