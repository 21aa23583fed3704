import LintelManifest
import LintelSymbols

extension FileAnalyzer {
  /// Deletes those imports of `target` in a module and its tests that no file needs, and then the dependency.
  ///
  /// A file that needs only what `target` re-exports gets an import of that.
  package func cut(_ target: Module, from module: Module) throws -> Rewrite {
    let units = [CompilationUnit(module), CompilationUnit(module, isTestFolder: true)]
      .filter { $0.isTestFolder || module !== target }
    try index.load(units)
    var builder = RewriteBuilder(analyzer: self)
    for file in units.flatMap(index.files) where file.imports.contains(where: { $0.target === target }) {
      try builder.release(target, in: file, importsReExports: true)
    }
    return try builder.finish(alsoDropping: units.map { ImportEdge(from: $0, to: target) })
  }
}

extension SymbolIndex {
  /// Whether the file's import of a module is forbidden, closes a loop, or leads into a `never_depends_on`.
  package func isUnwanted(_ target: Module, in file: OutlinedFile) -> Bool {
    if file.scope.ban(on: target) != nil { return true }
    guard !file.scope.isTest else { return false }
    let loaded = importGraph.loaded(by: [CompilationUnit(target)])
    let avoided = file.module.neverDependsOn.isEmpty ? [] : manifest.modules.filter(file.module.neverDependsOn.match)
    return loaded[file.unit.id] || avoided.contains { loaded[CompilationUnit($0).id] }
  }
}
