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

  package init(_ check: UnusedCheck) throws {
    program = check.code.program
    changes = ChangeSet(root: program.repository.root)
    let dead = Set(check.items.filter { $0.problem == .dead }.map(\.location))
    let deletions = check.code.deletions { dead.contains($0.location) }
    guard deletions.isEmpty else {
      try delete(deletions)
      return
    }

    let needless = Set(check.items.filter { $0.problem == .needlesslyPublic }.map(\.location))
    for change in check.code.narrowings(where: { needless.contains($0.location) }) {
      try changes.write(change.path, bytes: edited(by: change).bytes)
      notes.append("narrowed access in \(change.path)")
    }
  }

  private mutating func delete(_ deletions: [SourceChange]) throws {
    let results = try deletions.map { (change: $0, bytes: try edited(by: $0).bytes) }
    let emptied = results.filter { Self.isEmpty($0.bytes) }.map(\.change)
    let removal = emptied.isEmpty ? nil : try EmptyFileRemoval(of: emptied, in: program, into: &changes)
    for (change, bytes) in results {
      let obstacle = removal?.obstacles[change.path]
      if obstacle == nil, emptied.contains(where: { $0.path == change.path }) {
        notes.append("deleted \(change.path)")
        continue
      }
      try changes.write(change.path, bytes: bytes)
      if change.copies.count == 1 { shortenedFiles += change.copies }
      let remark = obstacle.map { ", and left the empty file because \($0)" } ?? ""
      notes.append("deleted unused code in \(change.path)\(remark)")
    }
    notes += removal?.reminders ?? []
  }

  /// Whether a file has only comments, and imports that show nothing to other modules.
  private static func isEmpty(_ bytes: [UInt8]) -> Bool {
    let tree = SyntaxTree(SourceText(bytes: bytes))
    return tree.children(of: 0).isEmpty && !tree.imports.contains { $0.isExported || $0.isPublic }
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
