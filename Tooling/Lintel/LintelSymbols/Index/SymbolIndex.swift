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
  package let graph: ModuleGraph
  package let importGraph: ImportGraph
  /// The outline of each unit, by unit id. It is nil for a unit that has not been read.
  private var outlines: [UnitOutline?]
  /// By unit id, outlines that `load` takes instead of reading the files.
  private let cachedOutlines: [Int: UnitOutline]
  private(set) var table: DeclarationTable
  /// The names that modules are imported by.
  private(set) var moduleNames: NameNumbering
  let plainUmbrellaHeaders: Set<String>
  /// The folder of each module, and of its tests.
  let moduleFolders: Set<String>
  private(set) var extensions: ExtensionTable = ExtensionTable()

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
    let declarationCount = cachedOutlines.reduce(0) { $0 + $1.declarations.count }
    table = DeclarationTable(graph, expecting: declarationCount)
    let modules = graph.manifest.modules
    moduleNames = NameNumbering(expecting: modules.count)
    moduleFolders = Set(modules.flatMap { [$0.path, $0.tests?.path ?? $0.path] })
    outlines = Array(repeating: nil, count: modules.count * 2)
    for name in table.importNames { _ = moduleNames.insert(name) }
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
        parsing: true,
        renamed: tree.renamed)
      let outline = UnitOutline(of: module, parsed: scan.parsed)
      return (module: scan.module, outline: outline)
    }
    let graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.module))
    let outlines = scans.filter { $0.module.module.type != .test }.map(\.outline)
    try self.init(repository, tree: tree, graph: graph, cachedOutlines: outlines)
    add(outlines)
  }

  package var manifest: Manifest { repository.manifest }

  /// Reads these units and all that they load, unless it has done so before.
  package mutating func load(_ units: [CompilationUnit]) throws {
    let needed = importGraph.units(in: importGraph.loaded(by: units))
    let missing = needed.filter { outlines[$0.id] == nil }
    guard !missing.isEmpty else { return }
    let read = try missing.parallelMap { [tree, repository, cachedOutlines] in
      try cachedOutlines[$0.id] ?? UnitOutline(reading: $0, from: tree, in: repository)
    }
    add(read)
  }

  /// All extensions are resolved again, since an earlier one may extend a type that has only now been read.
  private mutating func add(_ read: [UnitOutline]) {
    for outline in read {
      outlines[outline.unit.id] = outline
      table.add(outline)
    }
    extensions = ExtensionTable(of: outlines.compactMap { $0 }, in: table)
  }

  package func outline(of unit: CompilationUnit) -> UnitOutline? { outlines[unit.id] }
  package func files(of unit: CompilationUnit) -> [OutlinedFile] {
    outlines[unit.id]?.files ?? []
  }

  package func module(of unit: CompilationUnit) -> Module {
    manifest.modules[unit.moduleID]
  }

  /// Reads the file again, for the spellings and lines that an outline does not keep.
  package func facts(of file: OutlinedFile) throws -> FileFacts {
    FileFacts(try SourceText(reading: file.path, in: repository.root))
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
    let imported = file.imports.compactMap(\.target).flatMap(modules(shownBy:))
    guard !file.unit.isTestFolder else { return imported }
    return imported + modules(table.reExported[file.module.id])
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
