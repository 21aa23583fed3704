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
  /// The outline of each unit, by unit id. It is nil for a unit that has not been read.
  private var outlines: [UnitOutline?]
  /// By unit id, outlines that `load` takes instead of reading the files.
  private let cachedOutlines: [Int: UnitOutline]
  private(set) var table: DeclarationTable
  let plainUmbrellaHeaders: Set<String>
  /// What those headers import, by module id.
  let umbrellaImports: [[String]]
  /// The folder of each module, and of its tests.
  let moduleFolders: Set<String>
  private var lazyTable: LazySymbolTable = LazySymbolTable()
  private(set) var reaches: ReachCache = ReachCache()

  /// - Parameter cachedOutlines: The outlines that the caller has already, so that their files are not read again.
  package init(
    _ repository: Repository,
    tree: SourceTree,
    graph: ModuleGraph,
    cachedOutlines: [UnitOutline] = []
  ) throws {
    let outlinesByUnit = cachedOutlines.map { ($0.unit.id, $0) }
    self.cachedOutlines = Dictionary(outlinesByUnit) { first, _ in first }
    self.repository = repository
    self.tree = tree
    self.graph = graph
    importGraph = ImportGraph(graph)
    plainUmbrellaHeaders = try tree.plainUmbrellaHeaders(in: repository)
    umbrellaImports = graph.imports(in: plainUmbrellaHeaders)
    let declarationCount = cachedOutlines.reduce(0) { $0 + $1.declarations.count }
    table = DeclarationTable(graph, expecting: declarationCount)
    let modules = graph.manifest.modules
    moduleFolders = Set(graph.manifest.targets.flatMap { [$0.path, $0.tests?.path ?? $0.path] })
    outlines = Array(repeating: nil, count: modules.count * 2)
  }

  /// Finds the repository's files and their imports.
  package init(_ repository: Repository) throws {
    let tree = try SourceTree(repository)
    let scanned = try repository.scanImports(in: tree)
    let graph = ModuleGraph(manifest: repository.manifest, scanned: scanned)
    try self.init(repository, tree: tree, graph: graph)
  }

  /// Reads every module's sources at once, which is faster than finding their imports first. Tests are left unread.
  package init(readingAllSourcesOf repository: Repository) throws {
    let tree = try SourceTree(repository)
    let manifest = repository.manifest
    let scans = try manifest.modules.parallelMap { module in
      let scan = try ScannedModule.scan(
        module,
        files: tree.files[module.id],
        in: repository,
        parsing: !manifest.sharesTarget(module),
        renamed: tree.renamed)
      let outline = UnitOutline(of: module, parsed: scan.parsed)
      return (module: scan.module, outline: outline)
    }
    let graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.module))
    let sources = scans.filter { $0.module.module.type != .test }
    let outlines = sources.filter { !manifest.sharesTarget($0.module.module) }.map(\.outline)
    try self.init(repository, tree: tree, graph: graph, cachedOutlines: outlines)
    add(outlines)
    if manifest.hasFolderModules { try load(sources.map(\.outline.unit)) }
  }

  package var manifest: Manifest { repository.manifest }

  /// Reads these units and all that they load, unless it has done so before.
  ///
  /// - Parameter keepsFacts: Whether a file's uses will be asked for. If so its facts are kept, to save reading it again.
  package mutating func load(
    _ units: [CompilationUnit],
    keepingFactsOf keepsFacts: @Sendable (SourceFile) -> Bool = { _ in false }
  ) throws {
    let needed = importGraph.units(in: importGraph.loaded(by: units))
    let missing = needed.filter { outlines[$0.id] == nil }
    guard !missing.isEmpty else { return }
    let read = try missing.parallelMap { [tree, repository, cachedOutlines] unit in
      if let cached = cachedOutlines[unit.id] { return cached }
      return try UnitOutline(reading: unit, from: tree, in: repository, keepingFactsOf: keepsFacts)
    }
    add(read)
  }

  private mutating func add(_ read: [UnitOutline]) {
    for outline in read {
      outlines[outline.unit.id] = outline
      table.add(outline)
    }
    lazyTable = LazySymbolTable(after: lazyTable)
    reaches = ReachCache(after: reaches)
  }

  var symbolTable: LazySymbolTable.Built { lazyTable.value(for: table) }

  /// For each node of the import graph, whether it is this unit or is loaded by it.
  package func loaded(by unit: CompilationUnit) -> [Bool] {
    reaches.loaded(by: unit, in: importGraph)
  }

  package func outline(of unit: CompilationUnit) -> UnitOutline? { outlines[unit.id] }
  package func files(of unit: CompilationUnit) -> [OutlinedFile] {
    outlines[unit.id]?.files ?? []
  }

  /// The file of a module or of its tests at this path, if it has been read.
  package func file(at path: String, of module: Module) -> OutlinedFile? {
    let units = [CompilationUnit(module), CompilationUnit(module, isTestFolder: true)]
    return units.lazy.compactMap { outlines[$0.id]?.file(at: path) }.first
  }

  package func module(of unit: CompilationUnit) -> Module {
    manifest.modules[unit.moduleID]
  }

  /// The spellings and lines that an outline does not keep. The file is read again unless its facts were kept.
  package func facts(of file: OutlinedFile) throws -> FileFacts {
    try file.facts ?? FileFacts(source(of: file))
  }

  func source(of file: OutlinedFile) throws -> SourceText {
    try file.facts?.source ?? SourceText(reading: file.path, in: repository.root)
  }

  /// The modules whose declarations an import of this one shows: itself, and those that it re-exports.
  package func modules(shownBy module: Module) -> [Module] {
    [module] + modules(table.reExported[module.id])
  }

  /// The modules whose import shows this one's declarations: itself, and those that re-export it.
  package func modules(showing module: Module) -> [Module] {
    let exporters = table.reExported.indices.filter { id in
      table.reExported[id].contains(module.id)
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
    for found in file.importedModules {
      ids.append(found.id)
      ids += table.reExported[found.id]
    }
    guard !file.unit.isTestFolder else { return ids }
    return ids + table.reExported[file.unit.moduleID]
  }

  /// What a name with no dot before it can mean at file scope in the file.
  package func declarations(named name: Name, in file: OutlinedFile) -> [SymbolReference] {
    table.declarations(named: name, in: file)
  }

  /// Every file-scope declaration with this name in the units that have been read.
  package func declarations(named name: Name) -> [SymbolReference] {
    table.all(named: name)
  }

  private func modules(_ ids: [Int]) -> [Module] { ids.map { manifest.modules[$0] } }
}
