import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Ranks the modules that some files could move to.
///
/// An existing module comes first if it has to gain nothing, and is near: the files import it, or their users do. Then
/// comes a new module, and last an existing one that would gain dependencies.
struct DestinationFinder {
  private let analyzer: FileAnalyzer
  private let files: [OutlinedFile]
  private let sources: [Module]
  /// The parts that must be allowed to depend on the destination.
  private let users: [SourceScope]
  /// What the files need from other modules.
  private let needs: [(file: OutlinedFile, module: Module)]
  private let frameworks: [(file: OutlinedFile, name: String)]
  private let importers: [Module]
  private let words: Set<String>

  init(for files: [OutlinedFile], names: [String], importers: [OutlinedFile], analyzer: FileAnalyzer) throws {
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
      return imported.filter { reached.contains($0) || analyzer.index.isOpaque($0) }.map { (file, $0) }
    }
    frameworks = files.flatMap { file in file.imports.filter { $0.target == nil }.map { (file, $0.written.module) } }
    words = Set((names + sources.map { $0.kind.scaffold.shortName(of: $0.name) }).flatMap(Self.stems))
  }

  private var index: SymbolIndex { analyzer.index }

  /// The first result that `attempt` gives for the best few destinations, tried from the best.
  func first<Outcome>(_ attempt: (MoveDestination) throws -> Outcome?) throws -> Outcome? {
    let known = users.map(\.module).unique().flatMap { [$0] + index.graph.edges[$0.id].map(\.target) }
    let near = (known + needs.map(\.module)).unique()
    // Plain values can live anywhere. Anything else belongs with a module that its users know.
    let tiers: [() -> [MoveDestination]] = [
      { best(3, among: near, where: gainsNothing) },
      {
        needs.isEmpty ? best(2, among: index.manifest.modules.filter { !near.contains($0) }, where: gainsNothing) : []
      },
      { [newModule()].compactMap { $0 } },
      { best(2, among: index.manifest.modules) { !gainsNothing($0) || (!needs.isEmpty && !near.contains($0)) } },
    ]
    for tier in tiers {
      for destination in tier() {
        if let outcome = try attempt(destination) { return outcome }
      }
    }
    return nil
  }

  private func best(_ count: Int, among modules: [Module], where isWanted: (Module) -> Bool) -> [MoveDestination] {
    let allowed = modules.filter { module in
      module.type == .library && !sources.contains(module) && users.allSatisfy { $0.ban(on: module) == nil }
        && isWanted(module) && !index.isOpaque(module)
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
    users.allSatisfy(destination.isOpen) && needs.allSatisfy { destination.mayImport($0.module, in: $0.file) }
      && frameworks.allSatisfy { destination.mayImport(framework: $0.name, in: $0.file) }
  }

  private func gainsNothing(_ module: Module) -> Bool {
    let imports = index.graph.scanned[module.id].distinctImports.filter { !$0.scope.isTestFolder }
    return needs.allSatisfy { need in need.module === module || imports.contains { $0.target === need.module } }
      && frameworks.allSatisfy { framework in
        framework.name == "Foundation" || imports.contains { $0.name == framework.name }
      }
  }

  /// Compared in order: whether it is the one importer, words in common with the names, imports by the files,
  /// users that depend on it, and its place in modules.yaml.
  private func score(of module: Module) -> [Int] {
    let shared = Self.stems(of: module.kind.scaffold.shortName(of: module.name)).filter(words.contains)
    let dependents = users.map(\.module).unique().count { user in
      user === module || index.importGraph.imports(module, in: CompilationUnit(user))
    }
    let isOnlyImporter = importers == [module]
    return [
      isOnlyImporter ? 1 : 0, dependents > 0 ? shared.count : 0, needs.count { $0.module === module }, dependents,
      shared.count, -module.id,
    ]
  }

  /// A new module of a kind that fits. Kinds that the team scaffolds, and then those with most modules, come first.
  private func newModule() -> MoveDestination? {
    let manifest = index.manifest
    let members = Dictionary(grouping: manifest.modules, by: \.kind.id)
    let kinds = manifest.kinds.filter { kind in
      let isAllowed = users.allSatisfy {
        ($0.module.kind.mayDependOn + $0.module.kind.testsMayDependOn).contains(kind.id)
      }
      return isAllowed && members[kind.id]?.contains { $0.type == .library } != false
        && !kind.rules.contains("golden-path")
        && kind !== manifest.generation.features?.kind
    }
    let size = { (kind: Kind) in (kind.scaffold.folder == nil ? 0 : 1, members[kind.id]?.count ?? 0) }
    let topic = sources[0].kind.scaffold.shortName(of: sources[0].importName).words.map(\.capitalizedFirst).joined()
    for kind in kinds.sorted(by: { size($0) > size($1) }) {
      let isPrefixed = members[kind.id]?.allSatisfy { $0.name.hasPrefix(kind.scaffold.prefix) } ?? true
      let name = manifest.freeName(like: (isPrefixed ? kind.scaffold.prefix : "") + topic + "API")
      if let destination = analyzer.newModule(name, of: kind), fits(destination) { return destination }
    }
    return nil
  }

  /// The words of a name without their plurals, so that `Cards` and `CardNumber` have one in common.
  private static func stems(of name: String) -> [String] {
    name.words.map { word in word.hasSuffix("s") ? String(word.asciiLowercased.dropLast()) : word.asciiLowercased }
  }
}
