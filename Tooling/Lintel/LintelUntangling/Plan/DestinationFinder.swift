import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Ranks the modules that some files could move to.
///
/// First come existing modules that need no new dependency, starting with those that the files or their users already
/// import. Then comes a new module, and last an existing one that would gain dependencies.
struct DestinationFinder {
  private let analyzer: FileAnalyzer
  private let files: [OutlinedFile]
  private let sources: [Module]
  /// The scopes that must be allowed to depend on the destination.
  private let users: [SourceScope]
  /// What the files need from other modules.
  private let needs: [(file: OutlinedFile, module: Module)]
  private let frameworks: [(file: OutlinedFile, name: String)]
  private let importers: [Module]
  private let words: Set<String>

  init(
    for files: [OutlinedFile],
    names: [String],
    importers: [OutlinedFile],
    analyzer: FileAnalyzer
  ) throws {
    let sources = files.map(\.module).unique()
    let allowedUsers = try analyzer.users(of: files).filter { user in
      sources.contains { user.scope.ban(on: $0) == nil }
    }
    self.analyzer = analyzer
    self.files = files
    self.sources = sources
    self.importers = importers.map(\.module).unique()
    users = (importers + allowedUsers).map(\.scope) + sources.map { SourceScope($0) }
    needs = files.flatMap { file in
      let reached = Set(analyzer.reach(of: file).allSymbols.map(\.module))
      let imported = file.imports.compactMap(\.target).filter { !sources.contains($0) }
      let needed = imported.filter { reached.contains($0) || analyzer.index.isOpaque($0) }
      return needed.map { (file, $0) }
    }
    frameworks = files.flatMap { file in
      file.outsideImports.map { (file, $0) }
    }
    words = Set((names + sources.map(Self.shortName)).flatMap(Self.stems))
  }

  private var index: SymbolIndex { analyzer.index }

  /// The first result that `attempt` gives for the best few destinations, tried from the best.
  func first<Outcome>(_ attempt: (MoveDestination) throws -> Outcome?) throws -> Outcome? {
    let all = index.manifest.modules
    let known = users.map(\.module).unique().flatMap { user in
      [user] + index.graph.edges[user.id].map(\.target)
    }
    let near = (known + needs.map(\.module)).unique()
    // Plain values can live anywhere. Anything else belongs with a module that its users know.
    func unrelatedModules() -> [MoveDestination] {
      guard needs.isEmpty else { return [] }
      return best(2, among: all.filter { !near.contains($0) }, where: needsNoNewDependency)
    }
    func remainingModules() -> [MoveDestination] {
      best(2, among: all) { !needsNoNewDependency($0) || (!needs.isEmpty && !near.contains($0)) }
    }
    let tiers: [() -> [MoveDestination]] = [
      { best(3, among: near, where: needsNoNewDependency) },
      unrelatedModules,
      { [newModule()].compactMap { $0 } },
      remainingModules,
    ]
    for tier in tiers {
      for destination in tier() {
        if let outcome = try attempt(destination) { return outcome }
      }
    }
    return nil
  }

  private func best(
    _ count: Int, among modules: [Module], where isWanted: (Module) -> Bool
  ) -> [MoveDestination] {
    let allowed = modules.filter { module in
      guard module.type == .library, !sources.contains(module) else { return false }
      guard users.allSatisfy({ $0.ban(on: module) == nil }) else { return false }
      return isWanted(module) && !index.isOpaque(module)
    }
    let ranked = allowed.map { (module: $0, score: score(of: $0)) }.sorted {
      $1.score.lexicographicallyPrecedes($0.score)
    }
    var chosen: [MoveDestination] = []
    for (module, _) in ranked where chosen.count < count {
      let destination = MoveDestination(module, in: index)
      if fits(destination) { chosen.append(destination) }
    }
    return chosen
  }

  private func fits(_ destination: MoveDestination) -> Bool {
    guard users.allSatisfy(destination.mayBeUsed) else { return false }
    let allowsModules = needs.allSatisfy { destination.mayImport($0.module, in: $0.file) }
    guard allowsModules else { return false }
    return frameworks.allSatisfy { destination.mayImport(framework: $0.name, in: $0.file) }
  }

  private func needsNoNewDependency(_ module: Module) -> Bool {
    let scanned = index.graph.scanned[module.id]
    let imports = scanned.distinctImports.filter { !$0.scope.isTestFolder }
    let hasModules = needs.allSatisfy { need in
      need.module === module || imports.contains { $0.target === need.module }
    }
    guard hasModules else { return false }
    return frameworks.allSatisfy { framework in
      framework.name == "Foundation" || imports.contains { $0.name == framework.name }
    }
  }

  /// Compared in order: whether it is the one importer, words in common with the names, imports by the files,
  /// users that depend on it, and its place in modules.yaml.
  private func score(of module: Module) -> [Int] {
    let shared = Self.stems(of: Self.shortName(of: module)).filter(words.contains)
    let dependents = users.map(\.module).unique().count { user in
      user === module || index.importGraph.imports(module, in: CompilationUnit(user))
    }
    let isOnlyImporter = importers == [module]
    return [
      isOnlyImporter ? 1 : 0,
      dependents > 0 ? shared.count : 0,
      needs.count { $0.module === module },
      dependents,
      shared.count,
      -module.id,
    ]
  }

  /// A new module of a kind that fits. Kinds that the team scaffolds, and then those with most modules, come first.
  private func newModule() -> MoveDestination? {
    let manifest = index.manifest
    let members = Dictionary(grouping: manifest.modules, by: \.kind.id)
    let kinds = manifest.kinds.filter { kind in
      let isAllowed = users.allSatisfy { user in
        let own = user.module.kind
        return own.mayDependOn.contains(kind.id) || own.testsMayDependOn.contains(kind.id)
      }
      let holdsLibraries = members[kind.id]?.contains { $0.type == .library } ?? true
      guard isAllowed, holdsLibraries else { return false }
      let isFeatureKind = kind === manifest.generation.features?.kind
      return !isFeatureKind && !kind.rules.contains("golden-path")
    }
    func rank(_ kind: Kind) -> (Int, Int) {
      (kind.scaffold.folder == nil ? 0 : 1, members[kind.id]?.count ?? 0)
    }
    let sourceName = sources[0].kind.scaffold.shortName(of: sources[0].importName)
    let topic = sourceName.words.map(\.capitalizedFirst).joined()
    for kind in kinds.sorted(by: { rank($0) > rank($1) }) {
      let prefix = kind.scaffold.prefix
      let isPrefixed = members[kind.id]?.allSatisfy { $0.name.hasPrefix(prefix) } ?? true
      let name = manifest.freeName(like: (isPrefixed ? prefix : "") + topic + "API")
      guard let destination = analyzer.newModule(name, of: kind) else { continue }
      if fits(destination) { return destination }
    }
    return nil
  }

  private static func shortName(of module: Module) -> String {
    module.kind.scaffold.shortName(of: module.name)
  }

  /// The words of a name without their plurals, so that `Cards` and `CardNumber` have one in common.
  private static func stems(of name: String) -> [String] {
    name.words.map { word in
      let lowercased = word.asciiLowercased
      return word.hasSuffix("s") ? String(lowercased.dropLast()) : lowercased
    }
  }
}
