import LintelEditing
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelTestKit
import TestSupport

extension ScratchFolder {
  static let policy: String = """
    version: 1
    kinds: {app: {may_depend_on: [app, core]}, core: {may_depend_on: [core]}}

    """

  func repository() throws -> Repository {
    try Repository(root: Files.realPath(path) ?? path, vocabulary: Catalog.vocabulary)
  }

  /// Plans a module of kind core from some files of App, which then uses it.
  func creation(
    _ name: String,
    of files: [String],
    dependencies: [String] = [],
    imports: [String] = []
  ) throws -> ModuleCreation {
    let repository = try repository()
    let manifest = repository.manifest
    let host = try manifest.requireModule("App")
    return try ModuleCreation(
      name: name,
      kind: manifest.kinds[1],
      host: host,
      files: files,
      dependencies: dependencies.map(manifest.requireModule),
      outsideImports: imports,
      users: [ModuleUser(host)],
      in: repository
    )
  }

  func changes(
    for creation: ModuleCreation
  ) throws -> (changes: ChangeSet, outcome: BuildOutcome) {
    let root = Files.realPath(path) ?? path
    var changes = ChangeSet(root: root)
    for (path, newPath) in creation.newPaths {
      try changes.move(path, to: newPath, bytes: Files.read(Path.join(root, path)))
    }
    let outcome = try creation.plan(into: &changes)
    return (changes, outcome)
  }

  @discardableResult
  func extract(_ creation: ModuleCreation) throws -> BuildOutcome {
    let (changes, outcome) = try changes(for: creation)
    try changes.apply()
    return outcome
  }

  /// The names of what a module depends on now.
  func dependencies(of name: String) throws -> [String] {
    let manifest = try repository().manifest
    return try manifest.requireModule(name).dependencies.map {
      manifest.modules[$0.module].name
    }.sorted()
  }
}
