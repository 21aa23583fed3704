import LintelDeclarations
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// The declarations of some units of a repository, and of all that they load. It starts empty, and reads only what
/// it is asked for.
package struct SymbolIndex: Sendable {
  package let repository: Repository
  package let tree: SourceTree
  package internal(set) var graph: ModuleGraph
  package let importGraph: ImportGraph
  /// By unit id, its Swift files in order of path. It is nil for a unit that has not been read.
  private var filesByUnit: [[OutlinedFile]?]
  /// By module id, the sources that have been parsed already. `load` takes those instead of reading them.
  private let parsedSources: [[OutlinedFile]?]
  /// By module id, the ids of the modules that it re-exports.
  private let reExported: [[Int]]
  let plainUmbrellaHeaders: Set<String>
  /// What those headers import, by module id.
  let umbrellaImports: [[String]]
  /// The folder of each module, and of its tests.
  let moduleFolders: Set<String>
  private var knownProgram: Memo<IndexedProgram> = Memo()
  /// Reading more units changes nothing that a file uses, so these are kept.
  private(set) var resolvedFiles: MemoTable<OutlinedFile, ResolvedFile> = MemoTable()
  let leakingUnits: MemoTable<CompilationUnit, Bool> = MemoTable()
  let unitsWithMacros: MemoTable<CompilationUnit, Bool> = MemoTable()
  private let loadedUnits: MemoTable<CompilationUnit, [Bool]> = MemoTable()
  /// Nil unless files have been split.
  private(set) var unsplit: UnsplitIndex?

  /// - Parameter parsedSources: By module id, the sources that the caller has parsed already, without the tests.
  package init(_ repository: Repository, tree: SourceTree, graph: ModuleGraph, parsedSources: [[OutlinedFile]?]) throws
  {
    self.parsedSources = parsedSources
    self.repository = repository.knowingFolders(of: tree)
    self.tree = tree
    self.graph = graph
    importGraph = ImportGraph(graph)
    plainUmbrellaHeaders = try tree.plainUmbrellaHeaders(in: repository)
    umbrellaImports = graph.imports(in: plainUmbrellaHeaders)
    let modules = graph.manifest.modules
    reExported = modules.map { graph.reExports(of: $0).compactMap(\.origin.target?.id).unique() }
    moduleFolders = Set(graph.manifest.targets.flatMap { [$0.path, $0.tests?.path ?? $0.path] })
    filesByUnit = Array(repeating: nil, count: modules.count * 2)
  }

  /// Finds the repository's files and their imports.
  ///
  /// - Parameter isParsed: Whether a module's sources will be needed. If so they are parsed at once, and read only once.
  package init(
    _ repository: Repository, tree: SourceTree? = nil, parsing isParsed: @Sendable (Module) -> Bool = { _ in false }
  ) throws {
    let tree = try tree ?? SourceTree(repository)
    let scans = try repository.manifest.modules.parallelMap { module in
      let parses = isParsed(module)
      let files = tree.files[module.id]
      let scan = try ScannedModule.scan(module, files: files, in: repository, parsing: parses, renamed: tree.renamed)
      return (module: scan.module, sources: parses ? scan.parsed.map(OutlinedFile.init) : nil)
    }
    let graph = ModuleGraph(manifest: repository.manifest, scanned: scans.map(\.module))
    try self.init(repository, tree: tree, graph: graph, parsedSources: scans.map(\.sources))
  }

  /// Reads every module's sources. Tests are left unread.
  package init(readingAllSourcesOf repository: Repository, withFolderEdges: Bool = true) throws {
    try self.init(repository) { _ in true }
    try load(manifest.targets.filter { $0.type != .test }.map { CompilationUnit($0) })
    if withFolderEdges { try readFolderUses(of: manifest.modules) }
  }

  package var manifest: Manifest { repository.manifest }

  /// The graph of all that has been read. It is built again after a `load` that reads more, so load first.
  package var program: IndexedProgram {
    knownProgram.value { IndexedProgram(of: filesByUnit.flatMap { $0 ?? [] }, in: self) }
  }

  /// Reads these units and all that they load, unless it has done so before.
  package mutating func load(_ units: [CompilationUnit]) throws {
    guard !units.allSatisfy(hasRead) else { return }
    let missing = importGraph.units(in: importGraph.loaded(by: units)).filter { !hasRead($0) }
    let found = try missing.parallelMap { [self] in try read($0) }
    for (unit, files) in zip(missing, found) { filesByUnit[unit.id] = files }
    if found.contains(where: { !$0.isEmpty }) { knownProgram = Memo() }
  }

  /// Puts parts in the place of each of some files that have been read. The graph of modules stays as it is.
  package mutating func split(_ parts: [OutlinedFile: [OutlinedFile]]) {
    unsplit = UnsplitIndex(self, parts: parts)
    for unit in Set(parts.keys.map(\.unit)) {
      filesByUnit[unit.id] = files(of: unit).flatMap { parts[$0] ?? [$0] }.sorted(on: \.path)
    }
    knownProgram = Memo()
    resolvedFiles = MemoTable()
  }

  private func read(_ unit: CompilationUnit) throws -> [OutlinedFile] {
    let module = module(of: unit)
    guard module.type != .binary else { return [] }
    let sources = tree.files(compiledBy: module).filter { $0.language == .swift && CompilationUnit($0.scope) == unit }
    let unread = sources.filter { $0.scope.isTest || parsedSources[$0.scope.module.id] == nil }
    let parts = sources.filter { !$0.scope.isTest }.map(\.scope.module.id).unique()
    let files = try unread.parallelMap(minimum: 32) { [repository, tree] file in
      let syntax = SyntaxTree(try SourceText(reading: file.path, in: repository.root))
      let targets = syntax.imports.map { tree.renamed.target(of: $0, by: file.scope.module, in: repository.manifest) }
      return OutlinedFile(file, syntax: syntax, targets: targets)
    }
    return (files + parts.flatMap { parsedSources[$0] ?? [] }).sorted(on: \.path)
  }

  /// For each node of the import graph, whether it is this unit or is loaded by it.
  package func loaded(by unit: CompilationUnit) -> [Bool] {
    loadedUnits.value(for: unit) { importGraph.loaded(by: [unit]) }
  }

  package func hasRead(_ unit: CompilationUnit) -> Bool { filesByUnit[unit.id] != nil }
  package func files(of unit: CompilationUnit) -> [OutlinedFile] { filesByUnit[unit.id] ?? [] }

  /// The file of a module or of its tests at this path, if it has been read.
  package func file(at path: String, of module: Module) -> OutlinedFile? {
    let units = [CompilationUnit(module), CompilationUnit(module, isTestFolder: true)]
    for files in units.map(files) {
      let position = files.partitionPoint { $0.path < path }
      if position < files.count, files[position].path == path { return files[position] }
    }
    return nil
  }

  package func module(of unit: CompilationUnit) -> Module {
    manifest.modules[unit.moduleID]
  }

  /// The modules whose declarations an import of this one shows: itself, and those that it re-exports.
  package func modules(shownBy module: Module) -> [Module] {
    [module] + modules(reExported[module.id])
  }

  /// The modules whose import shows this one's declarations: itself, and those that re-export it.
  package func modules(showing module: Module) -> [Module] {
    let exporters = reExported.indices.filter { id in
      reExported[id].contains(module.id)
    }
    return [module] + modules(exporters)
  }

  /// The other modules whose declarations the file can name.
  package func modules(visibleTo file: OutlinedFile) -> [Module] {
    modules(moduleIDs(visibleTo: file))
  }

  /// Whether the file can name the declarations of one of these other modules.
  package func sees(anyOf modules: [Module], from file: OutlinedFile) -> Bool {
    let visible = moduleIDs(visibleTo: file)
    return modules.contains { visible.contains($0.id) }
  }

  func moduleIDs(visibleTo file: OutlinedFile) -> [Int] {
    var ids: [Int] = []
    for id in file.importedModules {
      ids.append(id)
      ids += reExported[id]
    }
    guard !file.unit.isTestFolder else { return ids }
    return ids + reExported[file.unit.moduleID]
  }

  /// What a name with no dot before it can mean at file scope in the file.
  package func declarations(named name: Name, in file: OutlinedFile) -> [SymbolReference] {
    let program = program
    let ids = program.declarations.fileScopeDeclarations(named: name, inFile: program.number(of: file))
    return ids.map(program.reference)
  }

  /// Every file-scope declaration with this name in the units that have been read.
  package func declarations(named name: Name) -> [SymbolReference] {
    let program = program
    let ids = program.declarations.declarations(named: name).filter { program.declarations[$0].isAtFileScope }
    return ids.map(program.reference)
  }

  private func modules(_ ids: [Int]) -> [Module] { ids.map { manifest.modules[$0] } }
}
