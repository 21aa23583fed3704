import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension FileAnalyzer {
  /// Moves the files, and fixes the imports and qualified names of every file. It throws if something is in the way.
  package func move(
    _ files: [OutlinedFile], to destination: MoveDestination
  ) throws -> Rewrite {
    try index.load(files.map(\.unit) + [destination.unit].compactMap { $0 })
    let moved = Set(files)
    var builder = RewriteBuilder(analyzer: self, moving: moved, to: destination)
    let check = MoveCheck(analyzer: self, files: files, destination: destination)
    try check.requireSelfContained()
    try check.requireRemainingFile()
    try check.requireUniqueNames()
    for file in files { try builder.relocate(file, to: destination) }
    let users = try users(of: files)
    let access = AccessCheck(analyzer: self, moved: moved, destination: destination)
    for file in users {
      try access.requirePublicUse(by: file)
      try builder.redirect(file, to: destination)
    }
    try builder.removeOtherUnusedImports(near: users)
    try builder.importLeakedUses(of: destination)
    let rewrite = try builder.finish()
    try check.requireNoLoop(after: builder)
    try check.requireUnambiguousNames(after: builder)
    return rewrite
  }

  /// The other files that can see these files' declarations and may use one.
  func users(of files: [OutlinedFile]) throws -> [OutlinedFile] {
    let users = try knownUsers[files] ?? findUsers(of: files)
    knownUsers[files] = users
    return users
  }

  private func findUsers(of files: [OutlinedFile]) throws -> [OutlinedFile] {
    let moved = Set(files)
    let sources = files.map(\.module).unique()
    let units = sources.flatMap(units(seeing:)).unique()
    try index.load(units)
    let names = NameSet(files.flatMap(\.topLevelSymbols).map(\.name))
    let candidates = units.flatMap(index.files).filter { file in
      guard !moved.contains(file) else { return false }
      let isOwn = sources.contains { CompilationUnit($0) == file.unit }
      return isOwn || index.sees(anyOf: sources, from: file)
    }
    prepare(candidates)
    // A conformance works wherever its module is loaded, so `importLeakedUses` sees to those who need only that.
    let reached = candidates.map { file in
      symbols(of: moved, reachedBy: file).filter { $0.kind != .extension }
    }
    let doubtful = zip(candidates, reached).filter { isDoubtful($1, in: $0) }
    prepareNarrowReaches(of: doubtful.map(\.0))
    let users = zip(candidates, reached).filter { file, reached in
      let isSure = !reached.isEmpty && !isDoubtful(reached, in: file)
      if isSure || (!reached.isEmpty && !symbols(of: moved, usedBy: file).isEmpty) { return true }
      return file.imports.contains {
        $0.isImport(ofAny: sources) && names.contains($0.written.member)
      }
    }
    return users.map(\.0)
  }
}
