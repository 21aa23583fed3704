import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// Answers questions about files from one index, and caches each answer.
package final class FileAnalyzer {
  package var index: SymbolIndex
  private(set) lazy var indirectImports: IndirectImports = IndirectImports(index.graph, in: index.repository)
  private(set) lazy var sharedFiles: SharedFiles = SharedFiles(in: index)
  private(set) lazy var surroundings: RunTimeSurroundings = RunTimeSurroundings(in: index.tree.index)
  /// For some files that might move, the files that use them.
  var knownUsers: [[OutlinedFile]: [OutlinedFile]] = [:]
  var knownGroups: [OutlinedFile: [DeclarationGroup]] = [:]
  var groupsBySymbol: [SymbolReference: DeclarationGroup] = [:]
  var nameCounts: [Module: Int] = [:]
  /// The files that are in two parts in the index, though not on the disk.
  private(set) var splits: [FileSplit] = []
  private var names: [OutlinedFile: [Use]] = [:]
  private var uses: [OutlinedFile: [Use]] = [:]
  private var placeholderModules: [Int: Result<Module, any Error>] = [:]
  /// The kind of each new module that a step has proposed, by its name.
  private var proposedKinds: [String: Kind] = [:]
  private var unreadSources: [Module: Bool] = [:]

  package init(_ index: SymbolIndex) { self.index = index }

  init(_ other: FileAnalyzer, splitting splits: [FileSplit]) {
    index = other.index
    self.splits = splits
    index.split(Dictionary(uniqueKeysWithValues: splits.map { ($0.original, [$0.staying, $0.moving]) }))
    placeholderModules = other.placeholderModules
    proposedKinds = other.proposedKinds
    unreadSources = other.unreadSources
    indirectImports = other.indirectImports
    sharedFiles = other.sharedFiles
    surroundings = other.surroundings
  }

  var manifest: Manifest { index.manifest }

  func reach(of file: OutlinedFile) -> Reach { index.reach(of: file) }

  /// The names in the file that surely mean a declaration of the repository.
  package func resolvedNames(in file: OutlinedFile) -> [Use] {
    if let known = names[file] { return known }
    let found = index.resolvedNames(in: file)
    names[file] = found
    return found
  }

  /// The names in the file that surely mean a declaration of another module.
  package func uses(in file: OutlinedFile) -> [Use] {
    if let known = uses[file] { return known }
    prepareUses(in: [file])
    return uses[file] ?? []
  }

  /// Resolves the names of many files on all cores, ahead of the questions about them.
  package func prepareUses(in files: [OutlinedFile]) {
    let missing = files.filter { uses[$0] == nil }
    guard !missing.isEmpty else { return }
    let found = missing.parallelMap(minimum: 8) { [index] in index.uses(in: $0) }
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

  /// Keeps the name of a new module for its kind, so that no other step proposes it with another.
  func reserveName(of destination: MoveDestination) {
    if destination.module == nil { proposedKinds[destination.name] = destination.kind }
  }

  /// A name for a new module of this kind. It ends in "API", and has the kind's name if another kind has taken it.
  func nameForNewModule(about topic: String, of kind: Kind) -> String {
    let plain = manifest.freeName(like: topic + "API")
    guard let proposed = proposedKinds[plain], proposed !== kind else { return plain }
    return manifest.freeName(like: topic + kind.name.words.map(\.capitalizedFirst).joined() + "API")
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
  package func freeName(like name: String) -> String {
    guard module(named: name) != nil else { return name }
    let numbered = (2...).lazy.map { name + String($0) }
    return numbered.first { self.module(named: $0) == nil } ?? name
  }
}
