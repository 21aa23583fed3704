import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension FileAnalyzer {
  /// Above this many files, what is needed is too much to move, and is only estimated.
  private static let mostExamined: Int = 30

  /// What the file may need from the other files of its own module.
  func needs(of file: OutlinedFile) -> [SymbolReference] {
    narrowReach(of: file).symbols.filter { $0.file.unit == file.unit }
  }

  /// What a file that stays may use of the files that move.
  func symbols(of moved: Set<OutlinedFile>, usedBy file: OutlinedFile) -> [SymbolReference] {
    let reached = symbols(of: moved, reachedBy: file)
    guard isDoubtful(reached, in: file) else { return reached }
    return narrowReach(of: file).symbols(in: moved)
  }

  /// Whether the file may reach one of the symbols by nothing but a name.
  func isDoubtful(_ symbols: [SymbolReference], in file: OutlinedFile) -> Bool {
    // A file of another module that names one of them needs the new import, and can lose access to none.
    let namesOne = symbols.contains { $0.isNominalType && file.outline.namesType($0.name) }
    if namesOne, symbols.allSatisfy({ $0.file.unit != file.unit && $0.symbol.access != .package }) {
      return false
    }
    return symbols.contains { index.isReachedLoosely($0, from: file) }
  }

  /// What a file reaches of the files that move, which may be more than it uses.
  func symbols(of moved: Set<OutlinedFile>, reachedBy file: OutlinedFile) -> [SymbolReference] {
    reach(of: file).allSymbols(in: moved)
  }

  /// The files, and all that they need in turn from their own modules, in order of path. Where those are too many to
  /// move, it may have more.
  ///
  /// - Parameter crosses: Whether what a file needs from another module has to come along too.
  func closure(
    of files: [OutlinedFile],
    crosses: (OutlinedFile, Module) -> Bool
  ) -> [OutlinedFile] {
    if let exact = closure(of: files, limit: Self.mostExamined, crosses: crosses) { return exact }
    let estimate = follow(from: files, limit: .max, crosses: crosses) { pending in
      prepare(pending)
      return pending.map { reach(of: $0).files }
    }
    return estimate ?? files
  }

  /// Does most of the work for the closures of many sets of files, on all cores. One closure alone has too few files.
  func prepareClosures(of starts: [[OutlinedFile]]) {
    _ = filesNamed(by: starts.filter { $0.count <= Self.mostExamined }.joined().unique())
    let named = starts.compactMap { files in
      follow(from: files, limit: Self.mostExamined, crosses: { _, _ in false }, step: filesNamed)
    }
    prepareNarrowReaches(of: named.joined().unique())
  }

  /// The files, and all that they need in turn, in order of path. Nil if those are more than the limit.
  func closure(
    of files: [OutlinedFile],
    limit: Int,
    crosses: (OutlinedFile, Module) -> Bool = { _, _ in false }
  ) -> [OutlinedFile]? {
    // Most long chains show in the names of types, which are quick to follow.
    let named = follow(from: files, limit: limit, crosses: crosses, step: filesNamed)
    guard named != nil else { return nil }
    return follow(from: files, limit: limit, crosses: crosses) { pending in
      prepareNarrowReaches(of: pending)
      return pending.map { narrowReach(of: $0).files }
    }
  }

  /// - Parameter step: For each of some files, the files that it leads to.
  private func follow(
    from files: [OutlinedFile],
    limit: Int,
    crosses: (OutlinedFile, Module) -> Bool,
    step: ([OutlinedFile]) -> [[OutlinedFile]]
  ) -> [OutlinedFile]? {
    var found = Set(files)
    var pending = files
    while !pending.isEmpty {
      guard found.count <= limit else { return nil }
      pending = zip(pending, step(pending)).flatMap { file, reached in
        reached.filter { needed in
          guard needed.unit == file.unit || crosses(file, needed.module) else { return false }
          return found.insert(needed).inserted
        }
      }
    }
    return found.sorted(on: \.path)
  }

  /// The files, and the files that they need which only extend their types. Those declare no name to select them by.
  package func withExtensions(_ files: [OutlinedFile]) -> [OutlinedFile] {
    var found = files
    var next = 0
    while next < found.count {
      let needed = needs(of: found[next]).map(\.file).unique()
      for candidate in needed where !found.contains(candidate) {
        let extendsOnly = candidate.topLevelSymbols.allSatisfy { body in
          index.types(extendedBy: body).contains { found.contains($0.file) }
        }
        if extendsOnly { found.append(candidate) }
      }
      next += 1
    }
    return found
  }
}

extension OutlinedFile {
  /// Whether it has `Bundle.module` or `bundle: .module`.
  var usesModuleResources: Bool {
    let mentions = outline.mentions
    let usesMember = mentions.contains { mention in
      guard mention.name == Self.bundleMember else { return false }
      return mention.roles.contains(.member) && !mention.roles.contains(.declared)
    }
    return usesMember && mentions.contains { Self.bundleNames.contains($0.name) }
  }

  private static let bundleMember: Name = "module"
  private static let bundleNames: NameSet = ["Bundle", "bundle", "in"]
}
