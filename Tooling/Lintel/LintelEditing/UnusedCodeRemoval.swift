import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUnused

/// One round of `lintel unused --fix`. It deletes dead code, or, once none is left to delete, narrows access.
package struct UnusedCodeRemoval {
  package private(set) var changes: ChangeSet
  /// What was done to each file.
  package private(set) var notes: [String] = []
  /// The files that have lost declarations and are still there.
  package private(set) var shortenedFiles: [SourceFile] = []
  private let program: ProgramGraph
  private var deletedPaths: Set<String> = []

  package init(_ check: UnusedCheck) throws {
    program = check.code.program
    changes = ChangeSet(root: program.repository.root)
    let dead = Set(check.items.filter { $0.problem == .dead }.map(\.location))
    let deletions = check.code.deletions { dead.contains($0.location) }
    for change in deletions { try delete(change) }
    guard deletions.isEmpty else { return }

    let needless = Set(check.items.filter { $0.problem == .needlesslyPublic }.map(\.location))
    for change in check.code.narrowings(where: { needless.contains($0.location) }) {
      try changes.write(change.path, bytes: edited(by: change).bytes)
      notes.append("narrowed access in \(change.path)")
    }
  }

  private mutating func delete(_ change: SourceChange) throws {
    let editor = try edited(by: change)
    let rest = SyntaxTree(SourceText(bytes: editor.bytes))
    let isEmpty = rest.children(of: 0).isEmpty && !rest.imports.contains { $0.isExported || $0.isPublic }
    let obstacle = isEmpty ? try obstacle(toDeleting: change) : nil
    if isEmpty, obstacle == nil {
      try changes.delete(change.path)
      deletedPaths.insert(change.path)
      return notes.append("deleted \(change.path)")
    }
    try changes.write(change.path, bytes: editor.bytes)
    if change.copies.count == 1 { shortenedFiles += change.copies }
    let remark = obstacle.map { ", and left the empty file because \($0)" } ?? ""
    notes.append("deleted unused code in \(change.path)\(remark)")
  }

  private func edited(by change: SourceChange) throws -> SourceEditor {
    var editor = try SourceEditor(reading: change.path, in: program.repository.root)
    let edits: [(range: Range<Int>, text: String?)] =
      change.deletions.map { ($0, nil) } + change.replacements.map { ($0.range, $0.text) }
    for (range, text) in edits.sorted(on: \.range.lowerBound).reversed() {
      if let text { editor.replace([range], with: text) } else { editor.removeDeclaration(at: range) }
    }
    return editor
  }

  /// Why the build would break without the file, or nil if it would not.
  private func obstacle(toDeleting change: SourceChange) throws -> String? {
    let root = program.repository.root
    let isLink = Files.kind(at: Path.join(root, change.path), followingLinks: false) == .link
    if isLink || change.copies.contains(where: { $0.path != change.path }) { return "targets share it through a link" }
    for module in change.copies.map(\.scope.module) {
      let hasOther = program.tree.files[module.id].contains { file in
        guard file.language == .swift, !file.scope.isTestFolder else { return false }
        return file.path != change.path && !deletedPaths.contains(file.path)
      }
      guard hasOther else { return "it is the last of \(module.name)" }
      for buildFile in [Manifest.fileName, module.host.buildFile?.file].compactMap({ $0 }) {
        let path = Path.join(root, buildFile)
        guard Files.kind(at: path, followingLinks: true) == .file else { continue }
        let bytes = try Files.read(path, shownAs: buildFile, limit: Limits.generatedBytes)
        if bytes.mentions(Path.name(of: change.path)) { return "\(buildFile) names it" }
      }
    }
    return nil
  }
}

extension ChangeSet {
  /// Plans to delete the imports that these files needed before some changes, and do not need after them.
  package init(
    deletingImportsOf files: [SourceFile], neededOnlyBefore earlier: ChangeSet, load: () throws -> Inspection
  )
    throws
  {
    let before = try load()
    let root = before.repository.root
    let unusedBefore = try before.unusedImports(inFiles: files)
    self = try earlier.preview {
      var changes = ChangeSet(root: root)
      let unused = try load().unusedImports(inFiles: files).filter { found in
        !unusedBefore.contains { $0 == found }
      }
      for (path, imports) in Dictionary(grouping: unused, by: \.path).sorted(on: \.key) {
        var editor = try SourceEditor(reading: path, in: root)
        editor.removeImports { found in imports.contains { $0.module == found.module } }
        try changes.write(path, bytes: editor.bytes)
      }
      return changes
    }
  }
}
