import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension RewriteBuilder {
  /// Gives a moving file its new path, and the imports that it needs there.
  mutating func relocate(_ file: OutlinedFile, to destination: MoveDestination, borrowed: BorrowedImports) throws {
    let split = analyzer.splits.first { $0.moving === file }
    self[file].newPath = destination.path(for: file, named: split?.name ?? Path.name(of: file.path), in: index)
    requalify(file, to: destination)
    for target in file.imports.compactMap(\.target).unique() {
      if target === destination.module {
        self[file].removedImports += file.imports.filter { $0.target === target }
      } else {
        let isBanned = !mayImport(target, in: file)
        try removeUnusedImports(of: target, in: file, importsReExports: isBanned)
      }
    }
    for module in modulesSeenWithoutImport(by: file, in: destination) {
      addImport(module.name, as: module.importName, to: file, replacing: nil)
    }
    let outside = analyzer.outsideImportChanges(for: file)
    self[file].removedImports += outside.removed
    self[file].addedFrameworks = (outside.added + inheritedFrameworks(of: file)).unique()
    self[file].addedFrameworks += borrowed.modules(for: file, imported: self[file].outsideImports)
    self[file].optionalFrameworks = self[file].addedFrameworks.filter { isExportedConditionally($0, to: file) }
    self[file].addedImports.removeAll { $0.module == destination.name }
    try MoveCheck.requireAllowedImports(
      of: self[file], modules: importedModules(of: file), in: destination, analyzer)
  }

  /// Drops the imports that only the moving part of a file needed.
  mutating func removeImportsLeftBehind(by split: FileSplit) throws {
    let needed = Set(analyzer.reach(of: split.moving).files.map(\.module))
    for target in self[split.staying].remainingImports.compactMap(\.target).unique() {
      guard needed.contains(target), target !== destination?.module, !sources.contains(target) else { continue }
      try removeUnusedImports(of: target, in: split.staying, importsReExports: false)
    }
  }

  /// The modules that the file used through its old module's re-exports, or through the imports of other files there.
  private func modulesSeenWithoutImport(
    by file: OutlinedFile, in destination: MoveDestination
  ) -> [Module] {
    let reached = index.needs(of: file).symbols
    let shown = importedModules(of: file).flatMap(index.modules(shownBy:))
    let imported = moved.flatMap(importedModules).filter { !sources.contains($0) }
    var units = imported.map { CompilationUnit($0) }
    if let unit = destination.unit { units.append(unit) }
    let loaded = index.importGraph.loaded(by: units)
    let declared = NameSet(file.symbols.map(\.name))
    let missing = reached.filter { symbol in
      let module = symbol.module
      if moved.contains(symbol.file) { return false }
      if destination.isExtracted, symbol.file.unit == file.unit { return false }
      if module === destination.module || shown.contains(module) { return false }
      if index.modules(shownBy: file.module).contains(module) { return true }
      if loaded[symbol.file.unit.id] { return false }
      if symbol.kind == .extension { return true }
      guard index.isAddedByExtension(symbol) else { return false }
      if symbol.kind == .initializer || symbol.kind == .subscript { return true }
      // A name that could also mean another declaration is no reason for a new dependency.
      if declared.contains(symbol.name) { return false }
      return !reached.contains { $0.name == symbol.name && $0.module !== module }
    }
    return missing.map(\.module).unique()
  }

  private func isExportedConditionally(_ framework: String, to file: OutlinedFile) -> Bool {
    let files = index.modules(shownBy: file.module).flatMap { index.files(of: CompilationUnit($0)) }
    let exports = files.flatMap(\.imports).filter { $0.written.isExported && $0.written.module == framework }
    return !exports.isEmpty && exports.allSatisfy(\.isConditional)
  }

  /// The outside modules that the file sees only because its old module re-exports them, and may be using.
  private func inheritedFrameworks(of file: OutlinedFile) -> [String] {
    guard !analyzer.reach(of: file).unknownNames(in: file).isEmpty else { return [] }
    let exported = index.frameworks(shownBy: file.module).unique()
    return exported.filter { name in
      !file.imports.contains { $0.written.module == name }
    }
  }
}
