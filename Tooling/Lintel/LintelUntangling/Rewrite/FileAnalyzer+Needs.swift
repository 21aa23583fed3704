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

  /// The files, and the files that they need which only extend their types. Those declare no name to select them by.
  func withExtensions(_ files: [OutlinedFile]) -> [OutlinedFile] {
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

  /// How the outside imports of a file change as it moves. A part of a file loses those that only the other part needs.
  func outsideImportChanges(for file: OutlinedFile) -> (removed: [FileImport], added: [String]) {
    guard splits.contains(where: { $0.moving === file }) else { return ([], []) }
    let reach = reach(of: file)
    let unknown = reach.unknownNames(in: file)
    let isPlain = unknown.allSatisfy { Self.foundationTypes.contains($0.name) }
    guard isPlain, !file.names.containsAny(of: Self.frameworkAttributes) else { return ([], []) }
    // A declaration in another file could hand it a value of one of that file's frameworks.
    let reached = Set(reach.files.flatMap(\.outsideImports))
    guard reached.isSubset(of: ["Foundation"]) else { return ([], []) }
    let needsFoundation =
      !unknown.isEmpty || file.names.all.contains { $0.isMember } || file.hasCall || !reached.isEmpty
    let outside = file.imports.filter { $0.target == nil && !$0.isConditional }
    let removed = outside.filter { !needsFoundation || !$0.written.module.hasPrefix("Foundation") }
    return (removed, needsFoundation && !removed.isEmpty && removed.count == outside.count ? ["Foundation"] : [])
  }

  /// The outside modules that a file imports once it has moved.
  func outsideImports(afterMoving file: OutlinedFile) -> [String] {
    var rewrite = FileRewrite(file: file)
    (rewrite.removedImports, rewrite.addedFrameworks) = outsideImportChanges(for: file)
    return rewrite.outsideImports
  }

  private static let foundationTypes: NameSet = ["Data", "Date", "Decimal", "TimeInterval", "URL", "UUID"]
  private static let frameworkAttributes: NameSet = [
    "Observable", "Model", "ViewBuilder", "IBDesignable", "objc", "objcMembers",
  ]
}

extension OutlinedFile {
  fileprivate var hasCall: Bool { syntax.nodes.view.contains { $0.kind == .call } }

  /// Whether it has `Bundle.module` or `bundle: .module`.
  var usesModuleResources: Bool {
    guard let member = names[Self.bundleMember], member.isMember, !member.isDeclared else { return false }
    return names.containsAny(of: Self.bundleNames)
  }

  private static let bundleMember: Name = "module"
  private static let bundleNames: NameSet = ["Bundle", "bundle", "in"]
}
