import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Collects the changes to files, and then checks that no other file relies on the imports that they remove.
struct RewriteBuilder {
  let analyzer: FileAnalyzer
  let moved: Set<OutlinedFile>
  /// The modules that the moved files come from.
  let sources: [Module]
  let destination: MoveDestination?
  var rewrites: [OutlinedFile: FileRewrite] = [:]
  private(set) var keptImports: [ImportVerdict] = []
  /// For the units that have been looked at, whether one of their imports is written `public`.
  private var publicImports: [CompilationUnit: Bool] = [:]

  init(
    analyzer: FileAnalyzer,
    moving moved: Set<OutlinedFile> = [],
    to destination: MoveDestination? = nil
  ) {
    self.analyzer = analyzer
    self.moved = moved
    sources = moved.sorted(on: \.path).map(\.module).unique()
    self.destination = destination
  }

  var index: SymbolIndex { analyzer.index }

  subscript(file: OutlinedFile) -> FileRewrite {
    get { rewrites[file] ?? FileRewrite(file: file) }
    set { rewrites[file] = newValue }
  }

  /// Removes the file's imports of a module, if nothing that stays in that module needs them.
  ///
  /// - Parameter importsReExports: Whether the file may import directly what it got through the module's re-exports.
  mutating func removeUnusedImports(
    of target: Module, in file: OutlinedFile, importsReExports: Bool
  ) throws {
    let exported = index.modules(shownBy: target).dropFirst().filter { module in
      guard importsReExports, mayImport(module, in: file) else { return false }
      let reach = analyzer.reach(of: file)
      return reach.first(in: [CompilationUnit(module)]) { !moved.contains($0.file) } != nil
    }
    for found in file.imports where found.target === target {
      let need = try analyzer.need(for: found, of: target, in: file) {
        moved.contains($0.file) || exported.contains($0.module)
      }
      guard need == nil else {
        let verdict = ImportVerdict(file: file, found: found, target: target, need: need)
        keptImports.append(verdict)
        continue
      }
      self[file].removedImports.append(found)
      for module in exported {
        addImport(module.name, as: module.importName, to: file, replacing: target)
      }
    }
  }

  /// Adds an import, unless the file already imports the whole module outside any `#if`.
  mutating func addImport(
    _ name: String, as importName: String, to file: OutlinedFile, replacing old: Module?
  ) {
    let isImported = self[file].remainingImports.contains {
      $0.target?.name == name && !$0.isConditional && $0.written.member == .absent
    }
    let isAdded = self[file].addedImports.contains { $0.module == name }
    guard !isImported, !isAdded else { return }
    // Where imports are internal by default, a module's interface needs a public one.
    let prefix = hasPublicImport(in: file.unit) ? "public " : ""
    let added = FileRewrite.AddedImport(
      module: name, importName: importName, replacing: old, prefix: prefix)
    self[file].addedImports.append(added)
  }

  mutating func hasPublicImport(in unit: CompilationUnit) -> Bool {
    if let known = publicImports[unit] { return known }
    let found = index.files(of: unit).contains { $0.imports.contains(where: \.written.isPublic) }
    publicImports[unit] = found
    return found
  }

  /// Whether the policy lets the file import the module, in the place where the file ends up.
  func mayImport(_ module: Module, in file: OutlinedFile) -> Bool {
    guard let destination, moved.contains(file) else {
      return file.scope.ban(on: module) == nil
    }
    return destination.mayImport(module, in: file)
  }

  /// - Parameters:
  ///   - edges: More edges to remove from modules.yaml if they have no import left, even if no file changes.
  ///   - movingSharedFiles: Whether a file that several targets compile leaves all of them.
  mutating func finish(alsoDropping edges: [ImportEdge] = [], movingSharedFiles: Bool = false) throws -> Rewrite {
    try keepImportsOfSharedFiles(allowingMoves: movingSharedFiles)
    // Keeping one import can only keep others loaded, so one round is enough.
    let leaking = try analyzer.index.leakingEdges(
      among: removedEdges(), adding: addedEdges(), moving: moved)
    for (edge, reason) in leaking.sorted(on: \.value) {
      try keep(edge, because: reason)
    }
    let changes = safeDependencyChanges(alsoDropping: edges)
    return Rewrite(
      files: rewrites.values.filter { !$0.isEmpty }.sorted(on: \.file.path),
      dependencies: changes.edits,
      keptDependencies: changes.refusals,
      keptImports: keptImports)
  }

  /// The edges that a removed import or a moved file was part of.
  func edgesLosingImports() -> [ImportEdge] {
    rewrites.values.sorted(on: \.file.path).flatMap { rewrite in
      let file = rewrite.file
      let lost = moved.contains(file) ? file.imports : rewrite.removedImports
      return lost.compactMap(\.target).map { ImportEdge(from: file.unit, to: $0) }
    }.unique()
  }

  /// The edges that the change leaves with no unconditional import.
  func removedEdges() -> [ImportEdge] {
    edgesLosingImports().filter { edge in
      !index.files(of: edge.unit).contains { file in
        guard file.hasImport(of: edge.target), !moved.contains(file) else { return false }
        return self[file].remainingImports.contains {
          $0.target === edge.target && !$0.isConditional
        }
      }
    }
  }

  /// The edges that the change adds. A new module is not in the graph, so its importers get its imports directly.
  func addedEdges() -> [ImportEdge] {
    let carried = moved.flatMap(importedModules)
    var edges: [ImportEdge] = []
    if let unit = destination?.unit {
      edges = carried.map { ImportEdge(from: unit, to: $0) }
    }
    for rewrite in rewrites.values where !moved.contains(rewrite.file) {
      for added in rewrite.addedImports {
        let targets = existingModule(named: added.module).map { [$0] } ?? carried
        edges += targets.map { ImportEdge(from: rewrite.file.unit, to: $0) }
      }
    }
    return edges
  }

  /// The existing modules that the file imports once it has been rewritten.
  func importedModules(of file: OutlinedFile) -> [Module] {
    self[file].remainingImports.compactMap(\.target)
      + self[file].addedImports.compactMap { existingModule(named: $0.module) }
  }

  /// Nil for a new module, which may take its name from a folder module.
  func existingModule(named name: String) -> Module? {
    index.manifest.module(named: name).flatMap { $0.isFolder ? nil : $0 }
  }

  private mutating func keep(_ edge: ImportEdge, because reason: String) throws {
    let importers = index.files(of: edge.unit).filter { file in
      !moved.contains(file) && file.hasImport(of: edge.target)
    }
    guard !importers.isEmpty else {
      let module = index.module(of: edge.unit).name
      throw Obstacle(
        "the move takes the last import of \(edge.target.name) out of \(module), and \(reason)",
        remedy: "Import what that file uses in the file itself, and try again.")
    }
    for file in importers {
      restoreImports(in: file, because: reason) { $0 === edge.target }
    }
  }

  /// Another module that compiles the file might need the import, or lack the new one.
  private mutating func keepImportsOfSharedFiles(allowingMoves: Bool) throws {
    let changed = rewrites.values.filter { !$0.isEmpty }.map(\.file).sorted(on: \.path)
    for file in changed where analyzer.sharedFiles.contains(file) {
      restoreImports(in: file, because: ImportUsageChecker.sharedFileDoubt) { _ in true }
      let isLinked = analyzer.sharedFiles.isLinked(file)
      guard moved.contains(file), isLinked || !allowingMoves else { continue }
      throw Obstacle(
        "\(file.path) is a link, or more than one module compiles it",
        remedy: "Make it a plain file of one module first, or move it by hand.")
    }
  }

  private mutating func restoreImports(
    in file: OutlinedFile, because reason: String, where matches: (Module) -> Bool
  ) {
    for found in self[file].removedImports {
      guard let target = found.target, matches(target) else { continue }
      keptImports.append(
        ImportVerdict(file: file, found: found, target: target, need: .doubt(reason)))
    }
    self[file].removedImports.removeAll { $0.target.map(matches) == true }
  }
}
