import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// The reasons why files cannot move to a module. Each check throws an `Obstacle`.
struct MoveCheck {
  /// The most declarations that a remedy suggests to move along.
  private static let mostSuggested: Int = 12

  let analyzer: FileAnalyzer
  let files: [OutlinedFile]
  let destination: MoveDestination

  private var index: SymbolIndex { analyzer.index }

  /// The files must need nothing that stays in their module.
  func requireSelfContained() throws {
    let moved = Set(files)
    for file in files {
      let needed = analyzer.needs(of: file).first { !moved.contains($0.file) }
      guard let needed else { continue }
      let moving = files.flatMap(analyzer.groups)
      let closure = analyzer.closure(
        of: moving + [analyzer.group(of: needed)], limit: moving.nameCount + Self.mostSuggested)
      let rest = closure.filter { !moved.contains($0.file) }
      let operands = rest.nameCount > Self.mostSuggested ? [] : analyzer.operands(for: rest).words
      var obstacle = Obstacle(
        "\(file.path) needs \(index.describe(needed)), which would stay behind in \(needed.file.path)",
        remedy: operands.isEmpty
          ? "It needs over \(Self.mostSuggested) more declarations in all. Put a protocol between them, and move the protocol."
          : "Move \(operands.listed()) in the same command, or take that use out first.")
      obstacle.symbolsToTakeAlong = files.flatMap(analyzer.needs).filter { !moved.contains($0.file) }
      throw obstacle
    }
  }

  /// The files must hold nothing that only their own target can, and must work at run time as they do now.
  func requireUntied(_ runTime: RunTimeCheck) throws {
    let ofFiles = runTime.extracted.entryPoints + runTime.extracted.exports
    guard let first = try ofFiles.first ?? runTime.obstacles().first else { return }
    throw Obstacle(first.cause, remedy: first.remedy, at: first.location)
  }

  /// Each module that the files leave must keep a Swift file.
  func requireRemainingFile() throws {
    for module in files.map(\.module).unique() {
      let all = index.files(of: CompilationUnit(module))
      guard all.allSatisfy(files.contains) else { continue }
      throw Obstacle(
        "the move would leave \(module.name) with no Swift file",
        remedy: "If all of \(module.name) is shared, give it a kind that the others may depend on.")
    }
  }

  /// The destination must not end up with two files, or two declarations, of the same name.
  func requireUniqueNames() throws {
    var paths: [String: String] = [:]
    var types: [Name: OutlinedFile] = [:]
    for file in (destination.unit.map(index.files) ?? []) + files {
      let isArriving = file.unit != destination.unit
      let fileName = Path.name(of: file.path).lowercased()
      if let other = paths.updateValue(file.path, forKey: fileName), isArriving {
        throw Obstacle(
          "\(destination.name) cannot have both \(file.path) and \(other), since their names are the same",
          remedy: "Rename one of the two files first.")
      }
      for found in file.topLevelSymbols where found.isUniqueInModule {
        guard !found.access.isPrivate else { continue }
        let other = types.updateValue(file, forKey: found.name)
        guard let other, other.unit != file.unit else { continue }
        throw Obstacle(
          "\(destination.name) would declare \(index.describe(found)) twice, in \(file.path) and in \(other.path)",
          remedy: "Rename one of the two first.")
      }
    }
  }

  static func requireAllowedImports(
    of rewrite: FileRewrite,
    modules: [Module],
    in destination: MoveDestination,
    _ analyzer: FileAnalyzer
  ) throws {
    let file = rewrite.file
    if let banned = modules.first(where: { !destination.mayImport($0, in: file) }) {
      let symbol = analyzer.reach(of: file).symbols.first { $0.module === banned }
      let description = symbol.map(analyzer.index.describe)
      let need = description.map { "needs \($0) from" } ?? "imports"
      throw Obstacle(
        "\(file.path) \(need) \(banned.name), which \(destination.name) may not depend on",
        remedy: "Choose a module that may depend on \(banned.name), or move what the file needs in the same command.")
    }
    let frameworks = rewrite.outsideImports
    let banned = frameworks.first { !destination.mayImport(framework: $0, in: file) }
    if let banned {
      throw Obstacle(
        "\(file.path) imports \(banned), which kind \(destination.kind.name) may not import",
        remedy: "Choose a module that may import \(banned), or take that code out of the file first.")
    }
    // A new module gets the products that its files import.
    guard let module = destination.module else { return }
    // The file may have reached a product through a dependency of its module.
    let packageUses = ([file.module] + analyzer.manifest.modules).flatMap { $0.packaging?.uses ?? [] }
    let products = packageUses.filter { frameworks.contains($0.product) }
    let available = module.packaging?.uses.map(\.product) ?? []
    if let missing = products.first(where: { !available.contains($0.product) }) {
      throw Obstacle(
        "\(file.path) imports \(missing.product), which \(destination.name) does not use",
        remedy: "Add \(missing.package)/\(missing.product) to 'uses' under its 'package' in modules.yaml first.")
    }
  }

  /// No edge that the move adds may close a loop, or lead to a module in a `never_depends_on`.
  func requireNoLoop(after builder: RewriteBuilder) throws {
    let added = builder.addedEdges().unique().filter { edge in
      !index.importGraph.imports(edge.target, in: edge.unit)
    }
    var after = index.importGraph
    for edge in builder.removedEdges() {
      after.removeImport(of: edge.target, from: edge.unit)
    }
    for edge in added { after.addImport(of: edge.target, to: edge.unit) }
    let carried = files.flatMap(builder.importedModules)
    let moduleCount = index.manifest.modules.count
    for edge in added.sorted(on: { $0.unit.id * moduleCount + $0.target.id }) {
      let module = index.module(of: edge.unit)
      let loaded = after.loaded(by: [CompilationUnit(edge.target)])
      if loaded[edge.unit.id], edge.target !== module || carried.contains(module) {
        let other = edge.target === module ? destination.name : edge.target.name
        throw Obstacle(
          "the move would make \(module.name) and \(other) depend on each other",
          remedy: "Choose a module that does not depend on \(module.name), or make a new one with --kind.")
      }
      guard !edge.unit.isTestFolder else { continue }
      let reached = index.forbiddenModules(for: module).first {
        $0 !== module && loaded[CompilationUnit($0).id]
      }
      if let reached {
        throw Obstacle(
          "the move would make \(module.name) depend on \(reached.name), which is in its never_depends_on",
          remedy: "Choose another module, or make a new one with --kind.")
      }
    }
  }
}

extension SymbolReference {
  /// Whether its name must be unique in its module. A function's need not be, since it can be overloaded.
  fileprivate var isUniqueInModule: Bool { kind.isType || kind == .property }
}
