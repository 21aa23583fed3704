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
  /// By unit id. Nil for a unit that has not been read.
  private var outlines: [UnitOutline?]
  /// For each module by id, the modules of the repository that it re-exports.
  private let reExported: [[Module]]
  /// The names that modules are imported by.
  let moduleNames: NameSet
  private(set) var extensions: ExtensionTable = ExtensionTable()

  /// - Parameter outlines: Those that the caller has already, so that their files are not read again.
  package init(_ repository: Repository, tree: SourceTree, graph: ModuleGraph, outlines: [UnitOutline] = []) {
    self.repository = repository
    self.tree = tree
    self.graph = graph
    importGraph = ImportGraph(graph)
    reExported = graph.manifest.modules.map { graph.reExports(of: $0).compactMap(\.origin.target) }
    moduleNames = NameSet(graph.manifest.modules.map { Name($0.importName) })
    self.outlines = Array(repeating: nil, count: graph.manifest.modules.count * 2)
    for outline in outlines { self.outlines[outline.unit.id] = outline }
    extensions = ExtensionTable(of: outlines, in: self)
  }

  /// Finds the repository's files and their imports.
  package init(_ repository: Repository) throws {
    let tree = try SourceTree(repository)
    let scanned = try repository.scanImports(in: tree)
    self.init(repository, tree: tree, graph: ModuleGraph(manifest: repository.manifest, scanned: scanned))
  }

  /// Reads every module's sources at once, which is faster than finding their imports first. Tests are left unread.
  package init(readingAllSourcesOf repository: Repository) throws {
    let tree = try SourceTree(repository)
    let manifest = repository.manifest
    let scans = try manifest.modules.parallelMap { module in
      let scan = try ScannedModule.scan(module, files: tree.files[module.id], in: repository, parsing: true)
      return (module: scan.module, outline: UnitOutline(of: module, parsed: scan.parsed, manifest: manifest))
    }
    let graph = ModuleGraph(manifest: manifest, scanned: scans.map(\.module))
    let outlines = scans.filter { $0.module.module.type != .test }.map(\.outline)
    self.init(repository, tree: tree, graph: graph, outlines: outlines)
  }

  package var manifest: Manifest { repository.manifest }

  /// Reads these units and all that they load, unless it has done so before.
  package mutating func load(_ units: [CompilationUnit]) throws {
    let missing = importGraph.units(in: importGraph.loaded(by: units)).filter { outlines[$0.id] == nil }
    guard !missing.isEmpty else { return }
    let read = try missing.parallelMap { [tree, repository] in
      try UnitOutline(reading: $0, from: tree, in: repository)
    }
    for outline in read { outlines[outline.unit.id] = outline }
    extensions = ExtensionTable(of: outlines.compactMap { $0 }, in: self)
  }

  package func outline(of unit: CompilationUnit) -> UnitOutline? { outlines[unit.id] }
  package func files(of unit: CompilationUnit) -> [OutlinedFile] { outlines[unit.id]?.files ?? [] }
  package func module(of unit: CompilationUnit) -> Module { manifest.modules[unit.moduleID] }

  /// Reads the file again, for the spellings and lines that an outline does not keep.
  package func facts(of file: OutlinedFile) throws -> FileFacts {
    FileFacts(try SourceText(reading: file.path, in: repository.root))
  }

  /// The modules whose declarations an import of this one shows: itself, and those that it re-exports.
  package func modules(shownBy module: Module) -> [Module] { [module] + reExported[module.id] }

  /// The other modules whose declarations the file can name.
  package func modules(visibleTo file: OutlinedFile) -> [Module] {
    let imported = file.imports.compactMap(\.target).flatMap(modules(shownBy:))
    return imported + (file.unit.isTestFolder ? [] : reExported[file.module.id])
  }

  /// What a name with no dot before it can mean at file scope. A type of the file's own unit hides imported ones.
  package func declarations(named name: Name, in file: OutlinedFile) -> [SymbolReference] {
    var found = outlines[file.unit.id]?.declarations(named: name) ?? []
    if !found.isEmpty { found.removeAll { !$0.isAccessible(from: file) } }
    let hidesTypes = found.contains { $0.kind.isType && !$0.symbol.isConditional }
    func add(from module: Module, isTestable: Bool) {
      guard let outline = outlines[module.id * 2], isTestable || outline.sharedNames.contains(name) else { return }
      for candidate in outline.declarations(named: name) where !(hidesTypes && candidate.kind.isType) {
        let isShown = candidate.symbol.access >= (isTestable ? .internal : .package)
        if isShown, !found.contains(candidate) { found.append(candidate) }
      }
    }
    for index in file.imports.indices {
      let member = file.imports[index].written.member
      guard let target = file.imports[index].target, member == .absent || member == name else { continue }
      add(from: target, isTestable: file.imports[index].written.isTestable)
      for module in reExported[target.id] { add(from: module, isTestable: false) }
    }
    if !file.unit.isTestFolder {
      for module in reExported[file.unit.moduleID] { add(from: module, isTestable: false) }
    }
    return found
  }

  /// What `Module.name` means.
  func declarations(named name: Name, qualifiedBy module: Module, in file: OutlinedFile) -> [SymbolReference] {
    modules(shownBy: module).lazy.map { shown in
      outline(of: CompilationUnit(shown))?.declarations(named: name).filter { $0.isAccessible(from: file) } ?? []
    }.first { !$0.isEmpty } ?? []
  }

  /// The modules that the file can put before a dot, by name.
  func qualifiers(in file: OutlinedFile) -> [(name: Name, module: Module)] {
    ([file.module] + modules(visibleTo: file)).map { (Name($0.importName), $0) }
  }
}
