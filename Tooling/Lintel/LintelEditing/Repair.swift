import LintelBuilds
import LintelGeneration
import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The plan for `check --fix`: the changes to imports, modules.yaml and the baseline that need no judgement.
package struct Repair {
  package private(set) var changes: ChangeSet
  /// What it does, and what it leaves for a person.
  package private(set) var notes: [String] = []

  package init(_ checkResult: CheckResult) throws {
    let repository = checkResult.inspection.repository
    var editor = repository.editor
    var edits: [ManifestEditor.Edit] = []
    let wanted = checkResult.findings.compactMap(\.edit).unique()
    let wantedSet = Set(wanted)
    var chainFinder = ForbiddenChainFinder(checkResult.inspection.graph)
    for edit in wanted {
      // Tests see what their module lists, so one entry serves both.
      let forSources = ManifestEditor.Edit(
        module: edit.module, target: edit.target, isForTests: false, isAddition: true)
      if edit.isForTests, edit.isAddition, wantedSet.contains(forSources) { continue }
      let list = "the \(edit.key) of \(edit.module)"
      let refusal = editor.buildFileLine(for: edit).map { "only the build file can, at \($0.file):\($0.line)" }
      if let obstacle = try editor.canEdit(edit)
        ? chainFinder.objection(to: edit, in: repository.manifest) : refusal ?? "a YAML anchor shares the list"
      {
        notes.append(
          "did not \(edit.isAddition ? "add \(edit.target) to" : "remove \(edit.target) from") \(list): \(obstacle)")
        continue
      }
      edits.append(edit)
      notes.append(edit.isAddition ? "added \(edit.target) to \(list)" : "removed \(edit.target) from \(list)")
    }
    // Exceptions go first, while their locations still hold.
    try editor.removeExceptions { checkResult.staleExceptions.contains($0.location) }
    if !checkResult.staleExceptions.isEmpty {
      notes.append("removed \(checkResult.staleExceptions.count.counting("stale exception"))")
    }
    try editor.apply(edits)
    notes += try editor.followBuild(checkResult.findings.compactMap(\.driftFix))

    changes = ChangeSet(root: repository.root)
    // A forbidden import that nothing needs has no finding of its own for that, so it goes even if it is baselined.
    let hidden = checkResult.baselined.filter { $0.rule == "forbidden-import" }
    notes += try changes.deleteImports(of: (checkResult.findings + hidden).filter(\.deletesImport), in: repository.root)
    if editor.file.text != repository.file.text { try changes.write(Manifest.fileName, bytes: editor.file.bytes) }
    if let baseline = checkResult.shrunkBaseline {
      try baseline.write(to: &changes)
      notes.append("shrank \(Baseline.fileName) to \(baseline.total.counting("finding"))")
    }
    let before = changes.changes.count
    try changes.sync(editor.manifest, in: repository.root)
    notes += changes.changes.dropFirst(before).map { "wrote \($0.path)" }
  }
}

extension ForbiddenChainFinder {
  /// Why the edge that an edit would write down is itself a violation, or nil if it is none.
  package mutating func objection(to edit: ManifestEditor.Edit, in manifest: Manifest) throws -> String? {
    guard edit.isAddition, !edit.isForTests else { return nil }
    let module = try manifest.requireModule(edit.module)
    let target = try manifest.requireModule(edit.target)
    if reachability.reaches(from: target.id, to: module.id) { return "the import closes a loop" }
    return chains(from: module, through: target).first.map {
      "it leads to \($0.end.name), which is in never_depends_on"
    }
  }
}
