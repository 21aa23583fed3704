import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols

// A move to a folder module stays inside one target, so imports and access stay as they are.
extension FileAnalyzer {
  /// The index must have the edges between folders.
  func move(_ files: [OutlinedFile], toFolder folder: Module, as destination: MoveDestination) throws -> Rewrite {
    if let stranger = files.first(where: { $0.unit != CompilationUnit(folder) }) {
      throw Obstacle(
        "\(folder.name) is a folder of \(folder.host.name), and \(stranger.path) is in \(stranger.module.name)",
        remedy: "Name a Swift library, or make one of \(folder.name) with 'lintel extract'.")
    }
    let moved = Set(files)
    for source in files.map(\.scope.module).unique() where source.isFolder {
      guard index.files(of: files[0].unit).allSatisfy({ $0.scope.module !== source || moved.contains($0) }) else {
        continue
      }
      throw Obstacle(
        "the move would leave \(source.name) with no Swift file",
        remedy: "If all of \(source.name) is shared, give it a kind that the others may depend on.")
    }
    if let shared = files.first(where: sharedFiles.contains) {
      throw Obstacle(
        "\(shared.path) is a link, or more than one module compiles it",
        remedy: "Make it a plain file of one module first, or move it by hand.")
    }
    let needed = try modulesNeeded(by: files, in: destination)
    let users = try users(of: files).filter { user in
      user.unit == files[0].unit && resolvedNames(in: user).contains { moved.contains($0.declaration.file) }
    }
    for user in users where !destination.mayBeUsed(by: user.scope) {
      throw Obstacle(
        "\(user.path) uses what would move, and may not depend on \(folder.name)",
        remedy: "Choose a module that \(user.scope.module.name) may depend on. 'lintel untangle' suggests one.")
    }
    try requireNoNewLoop(through: folder, needing: needed, usedBy: users.map(\.scope.module).unique())

    let rewrites = files.sorted(on: \.path).map { file in
      var rewrite = FileRewrite(file: file)
      rewrite.newPath = destination.path(for: file, named: Path.name(of: file.path), in: index)
      return rewrite
    }
    return Rewrite(files: rewrites, dependencies: [], keptDependencies: [], keptImports: [])
  }

  /// The modules that the files use. It throws if the destination may not depend on one.
  private func modulesNeeded(by files: [OutlinedFile], in destination: MoveDestination) throws -> [Module] {
    try files.flatMap { file -> [Module] in
      let uses = resolvedNames(in: file).filter {
        $0.declaration.file.unit == file.unit && !files.contains($0.declaration.file)
      }
      if let banned = uses.first(where: { !destination.mayImport($0.module, in: file) }) {
        var obstacle = Obstacle(
          "\(file.path) needs \(banned.name) from \(banned.module.name), which \(destination.name) may not depend on",
          remedy: "Move \(banned.declaration.outermost.spelling) in the same command, or take that use out first.",
          at: Location(file.path, line: banned.line))
        obstacle.symbolsToTakeAlong = [banned.declaration]
        throw obstacle
      }
      let imported = file.imports.compactMap(\.target)
      try MoveCheck.requireAllowedImports(of: FileRewrite(file: file), modules: imported, in: destination, self)
      return uses.map(\.module)
    }.unique()
  }

  private func requireNoNewLoop(through folder: Module, needing needed: [Module], usedBy users: [Module]) throws {
    func successors(of module: Module) -> [Module] {
      let known = index.graph.edges[module.id].map(\.target)
      let added = (module === folder ? needed : []) + (users.contains(module) ? [folder] : [])
      return (known + added).filter { $0.isFolder && $0 !== module }
    }
    func reaches(_ goal: Module, from start: Module) -> Bool {
      var seen: Set<Module> = [start]
      var pending = [start]
      while let module = pending.popLast() {
        pending += successors(of: module).filter { seen.insert($0).inserted }
      }
      return seen.contains(goal)
    }
    let pairs = needed.map { ModulePair(from: folder, target: $0) } + users.map { ModulePair(from: $0, target: folder) }
    for pair in pairs where pair.from !== pair.target && pair.from.isFolder && pair.target.isFolder {
      let exists = index.graph.edges[pair.from.id].contains { $0.target === pair.target }
      guard !exists, reaches(pair.from, from: pair.target) else { continue }
      throw Obstacle(
        "the move would make \(pair.from.name) and \(pair.target.name) depend on each other",
        remedy: "Choose another module, or make a new one with --kind.")
    }
  }
}
