import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling
import LintelUnused

/// Plans a new module for some extracted files: its kind, its place in the build, and the edits to the sources.
struct ExtractionPlanner {
  struct Draft {
    let files: [OutlinedFile]
    let creation: ModuleCreation
    let sources: ExtractionRewrite
    let isReExported: Bool
    /// What is in the way of the module itself.
    let obstacles: [Failure]
  }

  private let selection: ExtractionSelection
  private let name: String
  private let kindName: String?
  private let analyzer: FileAnalyzer
  private let repository: Repository

  init(_ selection: ExtractionSelection, name: String, request: Extraction.Request, analyzer: FileAnalyzer) {
    self.selection = selection
    self.name = name
    kindName = request.kind
    self.analyzer = analyzer
    repository = analyzer.index.repository
  }

  private var host: Module { selection.host }

  func draft(for extracted: ExtractedFiles) throws -> Draft {
    let files = extracted.files
    let kind = try kindName.map(repository.manifest.requireKind) ?? usualKind(for: files)
    let creation: ModuleCreation
    do {
      creation = try self.creation(of: files, kind: kind)
    } catch let failure as Failure {
      let remedy = failure.remedy.replacing("Choose another name", with: "Choose another name with --to")
      let named = Failure(failure.cause, remedy: remedy, at: failure.location)
      throw Failure(all: [named] + (try extracted.obstacles())) ?? named
    }
    let isReExported = try hasPublicAPI(files)
    let placeholder = try placeholder(of: kind)
    let folderModule = selection.folderModule.flatMap { $0.kind === kind ? $0 : nil }
    let module = ExtractedModule(
      MoveDestination(new: name, like: folderModule ?? placeholder),
      newPaths: creation.newPaths,
      isReExported: isReExported,
      sharesPackage: sharesPackage(with: creation))
    var obstacles = repository.readOnlyObstacles(among: files.map(\.path))
    if case .kind = SourceScope(host).ban(on: placeholder) {
      let cause = "\(host.name) is of kind \(host.kind.name), which may not depend on a module of kind \(kind.name)"
      let remedy = "Give \(host.name) a kind that may, or choose another kind with --kind."
      obstacles.append(Failure(cause, remedy: remedy, at: host.location))
    }
    let sources = try analyzer.extract(extracted, as: module)
    return Draft(files: files, creation: creation, sources: sources, isReExported: isReExported, obstacles: obstacles)
  }

  /// The whole change, and the path of the file that re-exports the module if one does.
  func finish(_ draft: Draft) throws -> (Refactoring, reExport: String?) {
    let isEditable = draft.creation.home.form != .manual
    guard var rewrite = draft.sources.rewrite, draft.obstacles.isEmpty else {
      let inBuild = isEditable ? try draft.creation.obstacle() : nil
      let all = draft.obstacles + draft.sources.obstacles + [inBuild].compactMap { $0 }
      throw Failure(all: all) ?? Failure("\(name) cannot be extracted", remedy: "Move its files by hand.")
    }
    let export =
      draft.isReExported ? try HostReExport(of: name, by: host, leaving: draft.files, in: analyzer.index) : nil
    export?.add(to: &rewrite)
    let refactoring = try Refactoring(rewrite, to: .new(draft.creation), index: analyzer.index) {
      try export?.create(in: &$0)
    }
    // Half of the edits to a build would leave it broken.
    if isEditable, let failure = Failure(all: try obstaclesInBuild(of: refactoring, for: draft.creation)) {
      throw failure
    }
    return (refactoring, export?.path)
  }

  /// If the target itself cannot be added, the other steps only follow from that.
  private func obstaclesInBuild(of refactoring: Refactoring, for creation: ModuleCreation) throws -> [Failure] {
    let byHand = "Declare \(name) and make this edit by hand. Then run the command again with --to \(name)."
    let notes = refactoring.buildNotes.map { Failure("lintel cannot edit the build: " + $0, remedy: byHand) }
    guard !notes.isEmpty, let reason = try creation.obstacle() else { return notes }
    return reason.isUneditableBuild ? [notes[0]] : [reason]
  }

  private func creation(of files: [OutlinedFile], kind: Kind) throws -> ModuleCreation {
    let paths = files.map(\.path)
    let top = selection.folders.first.flatMap { top in paths.allSatisfy { Path.isInside($0, top) } ? top : nil }
    return try ModuleCreation(
      name: name,
      kind: kind,
      host: host,
      files: paths,
      folder: top,
      dependencies: files.flatMap(\.imports).compactMap(\.target).unique().filter { $0 !== host },
      outsideImports: files.flatMap(\.outsideImports).unique(),
      in: repository)
  }

  private func sharesPackage(with creation: ModuleCreation) -> (OutlinedFile) -> Bool {
    var known: [CompilationUnit: Bool] = [:]
    return { file in
      let user = ModuleUser(file.module, isForTests: file.unit.isTestFolder)
      let shares = known[file.unit] ?? creation.sharesPackage(with: user)
      known[file.unit] = shares
      return shares
    }
  }

  /// Whether other repositories may be using the files through their host.
  private func hasPublicAPI(_ files: [OutlinedFile]) throws -> Bool {
    let isPublic = files.contains { $0.symbols.contains { $0.kind != .extension && $0.access >= .public } }
    return try isPublic && analyzer.index.program.graph.publishedModules().contains(host)
  }

  // MARK: Kinds

  /// The kind of their folder module. Without one, the first kind that the host may use and that may have their imports.
  private func usualKind(for files: [OutlinedFile]) throws -> Kind {
    let manifest = repository.manifest
    if let folder = selection.folderModule { return folder.kind }
    let path = Path.join(Path.parent(of: host.path), name)
    let assigned = manifest.assignment(name: name, path: path, type: .library).kind
    let libraries = manifest.modules.filter { $0.type == .library }.map(\.kind)
    let preferred = [assigned].compactMap { $0 } + (host.type == .library ? [host.kind] : [])
    let imported = files.flatMap(\.imports).compactMap(\.target).map(\.kind.id)
    let usable = (preferred + libraries + manifest.kinds.filter { $0 !== host.kind }).filter {
      host.kind.mayDependOn.contains($0.id) && $0 !== manifest.generation.features?.kind
    }
    if let kind = usable.first(where: { imported.allSatisfy($0.mayDependOn.contains) }) ?? usable.first { return kind }
    throw Failure(
      "\(host.name) is of kind \(host.kind.name), which may depend on no kind that \(name) could have",
      remedy: "Add a kind to its may_depend_on, and name that with --kind.",
      at: host.location)
  }

  /// A module of the kind, to check the policy against.
  private func placeholder(of kind: Kind) throws -> Module {
    let free = repository.manifest.freeName(like: name)
    return try repository.module(declaring: ModuleEntry(name: free, kind: kind.name, path: "lintel-new/" + free))
  }
}
