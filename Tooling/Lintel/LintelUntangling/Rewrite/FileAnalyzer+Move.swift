import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension FileAnalyzer {
  /// Moves the files, and fixes the imports and qualified names of every file. It throws if something is in the way.
  package func move(_ files: [OutlinedFile], to destination: MoveDestination) throws -> Rewrite {
    let users = try users(of: files)
    try index.load([destination.unit].compactMap { $0 })
    var builder = RewriteBuilder(analyzer: self, moving: Set(files), to: destination)
    let check = MoveCheck(analyzer: self, files: files, destination: destination)
    try check.requireSelfContained()
    try check.requireRoom()
    for file in files { try builder.relocate(file, to: destination) }
    for file in users {
      try AccessCheck(analyzer: self, moved: builder.moved, destination: destination).requirePublicUse(by: file)
      try builder.redirect(file, to: destination)
    }
    try builder.releaseIdleImports(near: users)
    try builder.importLeakedUses(of: destination)
    let rewrite = try builder.finish()
    try check.requireNoLoop(after: builder)
    try check.requireUnambiguousNames(after: builder)
    return rewrite
  }

  /// The other files that can see these files' declarations and may use one.
  func users(of files: [OutlinedFile]) throws -> [OutlinedFile] {
    let moved = Set(files)
    let sources = files.map(\.module).unique()
    let units = sources.flatMap(units(seeing:)).unique()
    try index.load(units)
    let names = NameSet(files.flatMap(\.topLevelSymbols).map(\.name))
    let candidates = units.flatMap(index.files).filter { file in
      guard !moved.contains(file) else { return false }
      let isOwn = sources.contains { CompilationUnit($0) == file.unit }
      return isOwn || index.modules(visibleTo: file).contains(where: sources.contains)
    }
    prepare(candidates)
    return candidates.filter { file in
      reach(of: file).symbols.contains { moved.contains($0.file) }
        || file.imports.contains { $0.target.map(sources.contains) == true && names.contains($0.written.member) }
    }
  }
}

extension RewriteBuilder {
  /// The modules that the files come from.
  var sources: [Module] { moved.sorted(on: \.path).map(\.module).unique() }

  /// Points a file that stays at the new home of what it uses.
  fileprivate mutating func redirect(_ file: OutlinedFile, to destination: MoveDestination) throws {
    let used = analyzer.reach(of: file).symbols.filter { moved.contains($0.file) }
    let imported = sources.filter { source in file.imports.contains { $0.target === source } }
    if file.unit != destination.unit, let first = used.first {
      let wasBanned = file.scope.ban(on: first.module) != nil
      guard destination.isOpen(to: file.scope) || wasBanned else {
        throw try Obstacle(
          "\(file.path) uses \(index.describe(first)), and may not depend on \(destination.name)",
          remedy: "Choose a module that \(file.module.name) may depend on. 'lintel untangle' suggests one.")
      }
      let isTestable =
        file.scope.isTest && used.contains { $0.symbol.access < .package }
        && file.imports.contains { $0.written.isTestable && $0.target.map(sources.contains) == true }
      let replaced = imported.first { $0 === first.module }
      if isTestable { makeRoomForTestableImport(of: destination, in: file) }
      addImport(destination.name, as: destination.importName, to: file, replacing: replaced)
    }
    try requalify(file, to: destination)
    for source in imported { try release(source, in: file, importsReExports: index.isUnwanted(source, in: file)) }
    // `import struct Cards.Card` is an error once Card has gone.
    let movedNames = NameSet(moved.flatMap(\.topLevelSymbols).filter { $0.kind != .extension }.map(\.name))
    self[file].removedImports += self[file].remainingImports.filter {
      $0.target.map(sources.contains) == true && movedNames.contains($0.written.member)
    }
  }

  private mutating func makeRoomForTestableImport(of destination: MoveDestination, in file: OutlinedFile) {
    self[file].removedImports += file.imports.filter { $0.target?.name == destination.name && !$0.written.isTestable }
  }

  mutating func requalify(_ file: OutlinedFile, to destination: MoveDestination) throws {
    let qualifiers = ([file.module] + index.modules(visibleTo: file)).map { Name($0.importName) }
    guard file.outline.mentionsAny(of: NameSet(qualifiers)) else { return }
    let uses = try analyzer.resolvedNames(in: file).filter { moved.contains($0.declaration.file) }
    self[file].qualifiers = uses.compactMap(\.qualifier)
    self[file].newQualifier = destination.importName
  }

  /// Where an edge is unwanted, the imports that never had a use go along with those whose use has moved.
  fileprivate mutating func releaseIdleImports(near users: [OutlinedFile]) throws {
    let handled = moved.union(users)
    for source in sources {
      for file in users.map(\.unit).unique().flatMap(index.files) where !handled.contains(file) {
        guard file.imports.contains(where: { $0.target === source }), index.isUnwanted(source, in: file) else {
          continue
        }
        try release(source, in: file, importsReExports: true)
      }
    }
  }

  /// A file can use an extension of a module that it does not import, as long as its module loads that one.
  fileprivate mutating func importLeakedUses(of destination: MoveDestination) throws {
    let members = moved.flatMap(\.topLevelSymbols).filter { $0.kind == .extension }.flatMap(\.members)
    guard members.contains(where: { $0.symbol.access >= .package && index.isAddedByExtension($0) }) else { return }
    let importers = rewrites.values.filter { $0.addedImports.contains { $0.module == destination.name } }.map(
      \.file.unit)
    let served = Set(index.importGraph.units(loading: importers + [destination.unit].compactMap { $0 }))
    let units = index.importGraph.units(loading: sources.map { CompilationUnit($0) }).filter { !served.contains($0) }
    try analyzer.index.load(units)
    let names = NameSet(members.map(\.name))
    for file in units.flatMap(index.files) where !moved.contains(file) && rewrites[file] == nil {
      guard file.outline.mentions.contains(where: { names.contains($0.name) }),
        analyzer.reach(of: file).symbols.contains(where: { moved.contains($0.file) && index.isAddedByExtension($0) })
      else { continue }
      try redirect(file, to: destination)
    }
  }
}
