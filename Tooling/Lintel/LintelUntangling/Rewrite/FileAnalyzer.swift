import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Answers questions about files from one index, and caches each answer.
package final class FileAnalyzer {
  package var index: SymbolIndex
  private(set) lazy var indirectImports: IndirectImports = IndirectImports(index.graph, in: index.repository)
  private(set) lazy var sharedFiles: SharedFiles = SharedFiles(in: index)
  /// For some files that might move, the files that use them.
  var knownUsers: [[OutlinedFile]: [OutlinedFile]] = [:]
  private let needFinder: NeedFinder = NeedFinder()
  private var narrowReaches: [OutlinedFile: Reach] = [:]
  private var namedFiles: [OutlinedFile: [OutlinedFile]] = [:]
  private var parsedFiles: [OutlinedFile: FileFacts] = [:]
  private var names: [OutlinedFile: [Use]] = [:]
  private var uses: [OutlinedFile: [Use]] = [:]
  private var placeholderModules: [Int: Result<Module, any Error>] = [:]
  private var unreadSources: [Module: Bool] = [:]

  package init(_ index: SymbolIndex) { self.index = index }

  var manifest: Manifest { index.manifest }

  func reach(of file: OutlinedFile) -> Reach { index.reach(of: file) }

  func facts(of file: OutlinedFile) throws -> FileFacts {
    if let known = parsedFiles[file] { return known }
    let facts = try index.facts(of: file)
    parsedFiles[file] = facts
    return facts
  }

  /// For each file, the files that it reaches through declarations alone.
  func filesNamed(by files: [OutlinedFile]) -> [[OutlinedFile]] {
    let missing = files.filter { namedFiles[$0] == nil }
    let found = missing.parallelMap(minimum: 8) { [index] in index.filesNamed(by: $0) }
    for (file, named) in zip(missing, found) { namedFiles[file] = named }
    return files.map { namedFiles[$0] ?? [] }
  }

  /// The part of its reach that the file may really use.
  func narrowReach(of file: OutlinedFile) -> Reach {
    prepareNarrowReaches(of: [file])
    return narrowReaches[file] ?? reach(of: file)
  }

  /// Narrows the reach of many files on all cores, ahead of the questions about them.
  func prepareNarrowReaches(of files: [OutlinedFile]) {
    let missing = files.filter { narrowReaches[$0] == nil }
    guard !missing.isEmpty else { return }
    let found = missing.parallelMap(minimum: 4) { [index, needFinder] in needFinder.needs(of: $0, in: index) }
    for (file, reach) in zip(missing, found) { narrowReaches[file] = reach }
  }

  /// The names in the file that surely mean a declaration of the repository.
  package func resolvedNames(in file: OutlinedFile) throws -> [Use] {
    if let known = names[file] { return known }
    let found = try index.resolvedNames(in: file)
    names[file] = found
    return found
  }

  /// The names in the file that surely mean a declaration of another module.
  package func uses(in file: OutlinedFile) throws -> [Use] {
    if let known = uses[file] { return known }
    try prepareUses(in: [file])
    return uses[file] ?? []
  }

  /// Resolves the names of many files on all cores, ahead of the questions about them.
  package func prepareUses(in files: [OutlinedFile]) throws {
    let missing = files.filter { uses[$0] == nil }
    guard !missing.isEmpty else { return }
    let found = try missing.parallelMap(minimum: 8) { [index] in try index.uses(in: $0) }
    for (file, usesInFile) in zip(missing, found) { uses[file] = usesInFile }
  }

  /// Works out the reach of many files on all cores, ahead of the questions about them.
  func prepare(_ files: [OutlinedFile]) { index.prepareReaches(of: files) }

  /// Why the file needs an import, leaving aside the symbols that it can get elsewhere. Nil if it does not.
  func need(
    for found: FileImport,
    of target: Module,
    in file: OutlinedFile,
    isElsewhere: (SymbolReference) -> Bool
  ) throws -> ImportNeed? {
    let checker = ImportUsageChecker(file: file, reach: reach(of: file), index: index)
    let need = checker.need(for: found, of: target, isElsewhere: isElsewhere)
    if let need { return need }
    let unread = try index.modules(shownBy: target).filter(hasUnreadSources)
    return checker.doubt(aboutUnreadSourcesOf: unread)
  }

  /// The units that can name the module's declarations: its own, and those that import it or a re-export of it.
  func units(seeing module: Module) -> [CompilationUnit] {
    let showing = index.modules(showing: module)
    let importers = index.importGraph.units(importing: showing)
    return (showing.map { CompilationUnit($0) } + importers).unique()
  }

  /// A module of this kind that does not exist yet. Nil if modules.yaml is written in a way that cannot take one.
  func newModule(_ name: String, of kind: Kind) -> MoveDestination? {
    if placeholderModules[kind.id] == nil {
      let entry = ModuleEntry(
        name: manifest.freeName(like: kind.scaffold.prefix + "API"),
        kind: kind.name,
        path: Path.join(kind.scaffold.folder ?? "", name))
      placeholderModules[kind.id] = Result { try index.repository.module(declaring: entry) }
    }
    guard case .success(let placeholder) = placeholderModules[kind.id] else { return nil }
    return MoveDestination(new: name, like: placeholder)
  }

  private func hasUnreadSources(_ module: Module) throws -> Bool {
    if let known = unreadSources[module] { return known }
    let found = try !index.modulesWithUnreadSources(among: [module]).isEmpty
    unreadSources[module] = found
    return found
  }
}

extension Manifest {
  /// The name, with a number after it if a module has it already.
  func freeName(like name: String) -> String {
    guard module(named: name) != nil else { return name }
    let numbered = (2...).lazy.map { name + String($0) }
    return numbered.first { self.module(named: $0) == nil } ?? name
  }
}
