import LintelManifest
import LintelSymbols
import LintelSyntax

extension FileAnalyzer {
  /// The names that the files of a module or its tests take from a module that they import, sorted.
  package func names(usedIn scope: SourceScope, from module: Module) throws -> [String] {
    let unit = CompilationUnit(scope)
    guard index.importGraph.imports(module, in: unit) else { return [] }
    try index.load([unit])
    let importers = index.files(of: unit).filter { file in
      file.hasImport(of: module) && (!scope.module.isFolder || file.scope.module === scope.module)
    }
    prepareUses(in: importers)
    let used = importers.flatMap { names(usedBy: $0, from: module) }
    return Set(used).sorted()
  }

  /// The names that a file takes from a module and from what that re-exports, sorted. Nested types are left out.
  package func names(usedBy file: OutlinedFile, from module: Module) -> [String] {
    let shown = index.modules(shownBy: module).map(\.id)
    let uses = uses(in: file)
    var seen = NameNumbering(expecting: uses.count)
    var names: [String] = []
    for use in uses where !use.isNested && shown.contains(use.declaration.file.unit.moduleID) {
      if seen.insert(use.declaration.name) == names.count { names.append(use.name) }
    }
    return names.sorted()
  }
}
