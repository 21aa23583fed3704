import LintelGeneration
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

/// The plan for `lintel move` and `lintel cut`: the edits to sources, to modules.yaml and to the generated files.
package struct Refactoring {
  package private(set) var changes: ChangeSet
  /// What the user has to change in a build that lintel does not write.
  package let buildNotes: [String]
  /// Whether files move out of a discovered module, whose build files are out of date until the user changes them.
  package let awaitsBuildFiles: Bool
  /// A line for each import and each dependency that had to stay, with its location and the reason.
  package let keptNotes: [String]

  /// - Parameter newModule: The module to declare, if the files move to one that does not exist yet.
  init(
    _ rewrite: Rewrite,
    to destination: Module? = nil,
    declaring newModule: ModuleEntry? = nil,
    index: SymbolIndex
  ) throws {
    let repository = index.repository
    changes = ChangeSet(root: repository.root)
    for file in rewrite.files { try changes.apply(file, in: repository.root) }

    var editor = repository.editor
    if let newModule { try editor.add(newModule) }
    try editor.apply(rewrite.dependencies.filter { editor.manifest.holdsList(for: $0) })
    if editor.file.text != repository.file.text {
      try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    }
    try changes.sync(editor.manifest, in: repository.root)

    let steps = ManualBuildSteps(index: index, manifest: editor.manifest)
    buildNotes = try steps.notes(for: rewrite, newModule: newModule, destination: destination)
    let moved = rewrite.files.filter { $0.newPath != nil }
    awaitsBuildFiles = moved.contains { $0.file.module.isDiscovered }
    let unwanted = rewrite.keptImports.filter { index.isUnwanted($0.target, in: $0.file) }
    let importNotes = try unwanted.map { kept in
      let reason = try index.describe(kept.need)
      return "\(kept.location): the import of \(kept.target.name) stays, because \(reason)"
    }
    keptNotes = importNotes + rewrite.keptDependencies.map(\.note)
  }

  /// Deletes a module's unneeded imports of the target. If none is left, it deletes the dependency too.
  package init(cutting targetName: String, from moduleName: String, in repository: Repository) throws {
    let module = try repository.manifest.requireModule(moduleName)
    let target = try repository.manifest.requireModule(targetName)
    guard !target.isFolder, target !== module.partOf else {
      throw Failure(
        "no import of \(module.name) means \(target.name), so there is none to delete",
        remedy: "Run 'lintel uses \(module.name) \(target.name)' to see the names that hold the edge.")
    }
    let analyzer = FileAnalyzer(try SymbolIndex(repository))
    let rewrite = try analyzer.cut(target, from: module)
    let changesNothing = rewrite.files.isEmpty && rewrite.dependencies.isEmpty
    if changesNothing, let kept = rewrite.keptImports.first {
      let reason = try analyzer.index.describe(kept.need)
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

extension Manifest {
  /// Whether the list that an edit changes is in modules.yaml, and not in a build file.
  fileprivate func holdsList(for edit: ManifestEditor.Edit) -> Bool {
    guard let module = module(named: edit.module), module.isDiscovered else {
      return true
    }
    let entries = module.dependencies(forTests: edit.isForTests)
    let entry = entries.first { modules[$0.module].name == edit.target }
    return entry.map { $0.location.file == Manifest.fileName } ?? edit.isForTests
  }
}
