import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension Refactoring {
  /// Moves the declarations and files that the operands select.
  ///
  /// - Parameters:
  ///   - kindName: The kind of the destination module, which is created if it does not exist yet.
  ///   - widens: Whether to widen the access of what the code that stays behind uses.
  ///   - analyzer: It must have read the sources that the operands select.
  package init(
    moving operands: [String], to name: String, kind kindName: String?, widens: Bool, using analyzer: FileAnalyzer
  ) throws {
    let repository = analyzer.index.repository
    let manifest = repository.manifest
    let existing = try kindName == nil ? manifest.requireModule(name) : manifest.module(named: name)
    var selection = try MoveSelection(operands: operands, in: analyzer.index)
    if let existing { selection.removeAll(in: existing) }
    guard !selection.isEmpty else {
      let verb = operands.count == 1 ? "is" : "are"
      throw Failure(
        "\(operands.listed()) \(verb) in \(name) already",
        remedy: "Name another module.")
    }
    if let existing { try Self.requireLibrary(existing, ofKind: kindName, index: analyzer.index) }
    let moving = try MovingFiles(selection, using: analyzer)
    try self.init(splitting: moving.splits, in: repository.root)
    try DialectCheck(in: repository).requireSameMeaning(
      of: moving.files, in: name, like: existing ?? moving.files[0].module)
    let rewrite: Rewrite
    let destination: Rearrangement.Destination
    if let existing {
      rewrite = try moving.move(to: MoveDestination(existing, in: analyzer.index), widens: widens)
      destination = .existing(existing)
      if !existing.host.isDiscovered {
        try Self.requireOwnership(of: rewrite.files.compactMap(\.newPath), by: existing, in: manifest)
      }
    } else {
      let creation = try changes.preview {
        try ModuleCreation(
          name: name,
          kind: manifest.requireKind(kindName ?? ""),
          host: moving.files[0].module,
          files: moving.files.map(\.path),
          dependencies: moving.files.flatMap(\.imports).compactMap(\.target),
          outsideImports: [],
          in: repository)
      }
      let entry = ModuleEntry(name: name, kind: creation.kind.name, path: creation.sourceFolder)
      let module = try repository.module(declaring: entry)
      rewrite = try moving.move(to: MoveDestination(new: name, like: module), widens: widens)
      destination = .new(creation)
    }
    append(try changes.preview { try Refactoring(rewrite, to: destination, index: moving.analyzer.index) })
    if widens { try repository.requireWritable(changes) }
  }

  private static func requireLibrary(_ module: Module, ofKind kind: String?, index: SymbolIndex) throws {
    if let kind, kind != module.kind.name {
      throw Failure(
        "\(module.name) exists, and is of kind \(module.kind.name)",
        remedy: "Leave out --kind.")
    }
    let hasOnlyOtherLanguages =
      index.isOpaque(module) && index.files(of: CompilationUnit(module)).isEmpty
      && index.tree.files[module.id].contains { !$0.scope.isTestFolder }
    let isImportable = module.type == .library || module.type == .executable
    guard module.isFolder || (isImportable && !hasOnlyOtherLanguages) else {
      throw Failure(
        "\(module.name) is not built from Swift sources that others can import",
        remedy: "Name a Swift library.")
    }
  }

  /// A file that is moved outside the module's `sources`, or under an `exclude`, would no longer be compiled.
  private static func requireOwnership(of paths: [String], by module: Module, in manifest: Manifest) throws {
    let ownership = try Ownership(manifest)
    let excludes = manifest.exclude + module.exclude.map { Glob($0) }
    for path in paths {
      let isExcluded = Path.ancestors(of: path).contains { folder in
        excludes.contains { $0.matches(folder) }
      }
      let owner = ownership.scope(owning: path).map(CompilationUnit.init)
      if !isExcluded, owner == CompilationUnit(module) { continue }
      throw Failure(
        "\(path) would not be among the sources of \(module.name)",
        remedy: "Give \(module.name) a folder under 'sources', and take the path out of 'exclude'.",
        at: module.location)
    }
  }
}
