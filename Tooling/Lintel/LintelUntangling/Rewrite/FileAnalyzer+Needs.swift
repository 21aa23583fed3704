import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension FileAnalyzer {
  /// What the file may need from the other files of its own module.
  func needs(of file: OutlinedFile) -> [SymbolReference] {
    index.needs(of: file).symbols.filter { $0.file.unit == file.unit }
  }

  /// What a file that stays may use of the files that move.
  func symbols(of moved: Set<OutlinedFile>, usedBy file: OutlinedFile) -> [SymbolReference] {
    index.needs(of: file).symbols(in: moved)
  }

  /// The files, and all that they need in turn from their own modules, in order of path.
  ///
  /// - Parameters:
  ///   - limit: The search ends early once it has found more files than this.
  ///   - crosses: Whether what a file needs from another module has to come along too.
  func closure(
    of files: [OutlinedFile],
    limit: Int = .max,
    crosses: (OutlinedFile, Module) -> Bool = { _, _ in false }
  ) -> [OutlinedFile] {
    var found = Set(files)
    var pending = files
    while !pending.isEmpty, found.count <= limit {
      index.prepareNeeds(of: pending)
      pending = pending.flatMap { file in
        index.needs(of: file).files.filter { needed in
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
          index.type(extendedBy: body).map { found.contains($0.file) } == true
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
    guard let member = names[Self.bundleMember], member.isMember, !member.isDeclared else { return false }
    return names.containsAny(of: Self.bundleNames)
  }

  private static let bundleMember: Name = "module"
  private static let bundleNames: NameSet = ["Bundle", "bundle", "in"]
}
