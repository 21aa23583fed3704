import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

/// The plan for `lintel move` and `lintel cut`: the edits to sources, builds, modules.yaml and the generated files.
package struct Refactoring {
  package private(set) var changes: ChangeSet
  /// What the user has to change in a build that lintel could not edit.
  package private(set) var buildNotes: [String] = []
  /// The generators that the user has to run again.
  package private(set) var reminders: [String] = []
  /// Whether files move out of a discovered module, whose build files are out of date until the user changes them.
  package private(set) var awaitsBuildFiles: Bool = false
  /// A line for each import and each dependency that had to stay, with its location and the reason.
  package internal(set) var keptNotes: [String] = []
  package private(set) var widened: [WidenedDeclaration] = []

  /// One that changes nothing yet.
  init(in root: String) { changes = ChangeSet(root: root) }

  /// Adds one that was planned in a preview of this one.
  mutating func append(_ later: Refactoring) {
    changes.append(later.changes)
    buildNotes = (buildNotes + later.buildNotes).unique()
    reminders = (reminders + later.reminders).unique()
    keptNotes = later.keptNotes
    widened += later.widened
    awaitsBuildFiles = awaitsBuildFiles || later.awaitsBuildFiles
  }

  /// Writes each file as its two parts, side by side.
  init(splitting splits: [FileSplit], in root: String) throws {
    changes = ChangeSet(root: root)
    for split in splits {
      for part in [split.staying, split.moving] {
        var editor = try SourceEditor(reading: split.original.path, in: root)
        let source = part.syntax.source
        editor.replace([editor.text.indices], with: source.text(0..<source.count))
        if part === split.moving, Files.exists(Path.join(root, part.path)) {
          throw Failure("\(part.path) already exists", remedy: "Move it away first. lintel never overwrites it.")
        }
        try changes.write(part.path, bytes: editor.bytes)
      }
    }
  }

  /// - Parameter newFiles: It adds the sources that the change creates.
  init(
    _ rewrite: Rewrite,
    to destination: Rearrangement.Destination = .none,
    index: SymbolIndex,
    newFiles: (inout ChangeSet) throws -> Void = { _ in }
  ) throws {
    let repository = index.repository
    changes = ChangeSet(root: repository.root)
    for file in rewrite.distinctFiles { try changes.apply(file, in: repository.root) }
    try newFiles(&changes)
    widened = rewrite.widened

    let rearrangement = try Rearrangement(rewrite, to: destination, in: repository)
    let outcome = try rearrangement.add(to: &changes)
    buildNotes = outcome.manualSteps
    reminders = outcome.reminders
    awaitsBuildFiles = !buildNotes.isEmpty && rearrangement.moves.contains(where: \.module.isDiscovered)
    let unwanted = rewrite.keptImports.filter { index.isUnwanted($0.target, in: $0.file) }
    let importNotes = unwanted.map { kept in
      let reason = index.describe(kept.need)
      return "\(kept.location): the import of \(kept.target.name) stays, because \(reason)"
    }
    keptNotes = importNotes + rewrite.keptDependencies.map(\.note)
  }

  /// Adds changes that are planned with these in place.
  package mutating func follow(in root: String, with plan: (inout ChangeSet) throws -> Void) throws {
    var later = ChangeSet(root: root)
    try changes.preview { try plan(&later) }
    changes.append(later)
  }

  /// Deletes a module's unneeded imports of the target. If none is left, it deletes the dependency too.
  package init(cutting targetName: String, from moduleName: String, using analyzer: FileAnalyzer) throws {
    let repository = analyzer.index.repository
    let module = try repository.manifest.requireModule(moduleName)
    let target = try repository.manifest.requireModule(targetName)
    guard !target.isFolder, target !== module.partOf else {
      throw Failure(
        "no import of \(module.name) means \(target.name), so there is none to delete",
        remedy: "Run 'lintel uses \(module.name) \(target.name)' to see the names that hold the edge.")
    }
    let rewrite = try analyzer.cut(target, from: module)
    let changesNothing = rewrite.files.isEmpty && rewrite.dependencies.isEmpty
    if changesNothing, let kept = rewrite.keptImports.first {
      let reason = analyzer.index.describe(kept.need)
      throw Failure(
        "every import of \(target.name) in \(module.name) has to stay: here, \(reason)",
        remedy: "Run 'lintel untangle' for a way to cut the edge.",
        at: kept.location)
    }
    if changesNothing, let kept = rewrite.keptDependencies.first {
      throw Failure(
        "\(kept.edit.module) has to keep its dependency on \(target.name): \(kept.reason)",
        remedy: kept.remedy,
        at: kept.stranded.location)
    }
    try self.init(rewrite, index: analyzer.index)
  }
}

extension SafeEdits.Refusal {
  var remedy: String {
    "Take that import out, or make \(stranded.scope.module.name) depend on \(stranded.name) itself."
  }

  fileprivate var note: String {
    "\(stranded.location): \(edit.module) keeps its dependency on \(edit.target), because \(reason)"
  }
}

extension Rearrangement {
  fileprivate init(_ rewrite: Rewrite, to destination: Destination, in repository: Repository) throws {
    let moves = rewrite.distinctFiles.compactMap { rewrite in
      let file = rewrite.file
      return rewrite.newPath.map {
        FileMove(module: file.module, path: file.path, newPath: $0, outsideImports: rewrite.outsideImports)
      }
    }
    var edits = rewrite.dependencies
    var destination = destination
    var finder = try TargetFinder(repository)
    // Only the rewrite knows just what a new module needs.
    if case .new(var creation) = destination {
      finder = creation.finder
      let own = edits.filter { $0.module == creation.name }
      edits.removeAll(where: own.contains)
      creation.dependencies = try own.map { try repository.manifest.requireModule($0.target) }
      creation.outsideImports = moves.flatMap(\.outsideImports)
      destination = .new(creation)
    }
    try self.init(moves: moves, edits: edits, destination: destination, finder: finder)
  }
}
