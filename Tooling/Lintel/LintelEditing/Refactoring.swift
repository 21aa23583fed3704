import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

/// The plan for `lintel move` and `lintel cut`: the edits to sources, to modules.yaml and to the generated files.
package struct Refactoring {
  package private(set) var changes: ChangeSet
  /// What a person has to change in a build that lintel does not write.
  package let buildNotes: [String]
  /// Whether the modules that it changes come from build files, which are out of date until a person changes them.
  package let awaitsBuildFiles: Bool
  /// The imports that had to stay, each as a line with its place and the reason.
  package let keptImports: [String]

  /// - Parameter newModule: The module to declare, if the files move to one that does not exist yet.
  init(_ rewrite: Rewrite, to destination: Module? = nil, declaring newModule: ModuleEntry? = nil, index: SymbolIndex)
    throws
  {
    let repository = index.repository
    changes = ChangeSet(root: repository.root)
    for file in rewrite.files { try changes.apply(file, in: repository.root) }

    var editor = repository.editor
    if let newModule { try editor.add(newModule) }
    let edits = rewrite.dependencies.map {
      ManifestEditor.Edit(module: $0.module, target: $0.target, isForTests: $0.isForTests, isAddition: $0.isAddition)
    }
    try editor.apply(edits.filter { editor.manifest.keepsList(for: $0) })
    if editor.file.text != repository.file.text { try changes.write(Manifest.fileName, bytes: editor.file.bytes) }
    try changes.sync(editor.manifest, in: repository.root)

    buildNotes = try HandKeptBuild(index: index, manifest: editor.manifest).notes(
      for: rewrite, newModule: newModule, destination: destination)
    awaitsBuildFiles = rewrite.files.contains { $0.newPath != nil && $0.file.module.isDiscovered }
    keptImports = try rewrite.keptImports.filter { index.isUnwanted($0.target, in: $0.file) }.map {
      try "\($0.location): the import of \($0.target.name) stays, because \(index.describe($0.need))"
    }
  }

  /// Deletes the imports of one module in another that no file needs, and then the dependency.
  package init(cutting targetName: String, from moduleName: String, in repository: Repository) throws {
    let module = try repository.manifest.requireModule(moduleName)
    let target = try repository.manifest.requireModule(targetName)
    let analyzer = FileAnalyzer(try SymbolIndex(repository))
    let rewrite = try analyzer.cut(target, from: module)
    if rewrite.files.isEmpty, rewrite.dependencies.isEmpty, let kept = rewrite.keptImports.first {
      throw try Failure(
        "every import of \(target.name) in \(module.name) has to stay: here, \(analyzer.index.describe(kept.need))",
        remedy: "Run 'lintel untangle' for a way to cut the edge.", at: kept.location)
    }
    try self.init(rewrite, index: analyzer.index)
  }
}

extension ChangeSet {
  /// Plans the edits to one file, and its move.
  mutating func apply(_ rewrite: FileRewrite, in root: String) throws {
    let file = rewrite.file
    var editor = try SourceEditor(reading: file.path, in: root)
    editor.replace(rewrite.qualifiers, with: rewrite.newQualifier)
    for added in rewrite.addedImports {
      editor.addImport(of: added.importName, replacing: added.replacing?.importName, prefix: added.prefix)
    }
    for framework in rewrite.addedFrameworks { editor.addImport(of: framework) }
    // The edits above have shifted the offsets, so imports are matched by what they say.
    editor.removeImports { found in
      rewrite.removedImports.map(\.written).contains {
        $0.module == found.module && $0.member == found.member && $0.isTestable == found.isTestable
          && $0.isExported == found.isExported
      }
    }
    guard let newPath = rewrite.newPath else { return try write(file.path, bytes: editor.bytes) }
    guard !Files.exists(Path.join(root, newPath)) else {
      throw Failure("\(newPath) already exists", remedy: "Move it away first. lintel never overwrites it.")
    }
    try write(newPath, bytes: editor.bytes)
    delete(file.path)
  }
}

extension Manifest {
  /// Whether the list that an edit is for is in modules.yaml, and not in a build file.
  fileprivate func keepsList(for edit: ManifestEditor.Edit) -> Bool {
    guard let module = module(named: edit.module), module.isDiscovered else { return true }
    let entries = edit.isForTests ? module.testDependencies : module.dependencies
    let entry = entries.first { modules[$0.module].name == edit.target }
    return entry.map { $0.location.file == Manifest.fileName } ?? edit.isForTests
  }
}
