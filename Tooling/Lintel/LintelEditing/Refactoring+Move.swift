import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension Refactoring {
  /// Moves the files that the operands select.
  ///
  /// - Parameter kindName: The kind of the destination module, which is created if it does not exist yet.
  package init(moving operands: [String], to name: String, kind kindName: String?, in repository: Repository) throws {
    let manifest = repository.manifest
    let existing = try kindName == nil ? manifest.requireModule(name) : manifest.module(named: name)
    let analyzer = FileAnalyzer(try SymbolIndex(readingAllSourcesOf: repository))
    let selected = try operands.flatMap(analyzer.index.files(selectedBy:)).unique()
    let files = analyzer.withExtensions(selected.filter { $0.module !== existing })
    guard let first = files.first else {
      let verb = operands.count == 1 ? "is" : "are"
      throw Failure(
        "\(operands.listed()) \(verb) in \(name) already",
        remedy: "Name another module.")
    }
    var entry: ModuleEntry?
    let destination: MoveDestination
    if let existing {
      try Self.requireLibrary(existing, ofKind: kindName, index: analyzer.index)
      destination = MoveDestination(existing, in: analyzer.index)
    } else {
      let kind = try manifest.requireKind(kindName ?? "")
      destination = try Self.newDestination(name, kind: kind, in: repository)
      entry = ModuleEntry(name: name, kind: kind.name, path: destination.folder)
      entry?.owner = first.module.owner ?? destination.kind.scaffold.owner
      let assigned = manifest.assignment(name: name, path: destination.folder, type: .library)
      entry?.omitDefaultOwner(assigned: assigned, in: manifest)
    }
    let rewrite = try analyzer.move(files, to: destination)
    if let existing, !existing.isDiscovered {
      let newPaths = rewrite.files.compactMap(\.newPath)
      try Self.requireOwnership(of: newPaths, by: existing, in: manifest)
    }
    try self.init(rewrite, to: existing, declaring: entry, index: analyzer.index)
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
    guard isImportable, !module.isFolder, !hasOnlyOtherLanguages else {
      throw Failure(
        "\(module.name) is not built from Swift sources that others can import",
        remedy: "Name a Swift library.")
    }
  }

  private static func newDestination(_ name: String, kind: Kind, in repository: Repository) throws -> MoveDestination {
    let manifest = repository.manifest
    guard kind !== manifest.generation.features?.kind else {
      throw Failure(
        "a new \(kind.name) has to be wired into the app",
        remedy: "Make it with 'lintel new \(kind.name)' first.")
    }
    // This only validates the name. The module is named as typed, with or without the kind's prefix.
    _ = try ModuleName.make(from: name, kind: kind, in: manifest)
    guard !PlatformModules.containsInAnyCase(name) else {
      throw Failure(
        "\(name) is the name of one of Apple's modules",
        remedy: "Choose another name.")
    }
    let folder = Path.join(Placement.parentFolder(for: kind, in: manifest), name)
    guard !Files.exists(Path.join(repository.root, folder)) else {
      throw Failure(
        "\(folder) already exists",
        remedy: "Choose another name, or move that away first.")
    }
    let entry = ModuleEntry(name: name, kind: kind.name, path: folder)
    return MoveDestination(new: name, like: try repository.module(declaring: entry))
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
