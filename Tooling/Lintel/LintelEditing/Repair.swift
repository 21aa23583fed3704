import LintelBuilds
import LintelGeneration
import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The plan for `check --fix`: the changes to imports, builds, modules.yaml and the baseline that need no judgement.
package struct Repair {
  package private(set) var changes: ChangeSet
  /// What it fixes, and what it leaves for the user.
  package private(set) var notes: [String] = []

  package init(_ result: CheckResult) throws {
    let repository = result.inspection.repository
    changes = ChangeSet(root: repository.root)
    var editor = repository.editor
    let edits = try dependencyEdits(for: result, editor: editor)
    try editBuilds(with: edits, in: repository)
    // Exceptions are removed first, because any other edit would shift their locations.
    let stale = result.staleExceptions
    try editor.removeExceptions { stale.contains($0.location) }
    if !stale.isEmpty {
      notes.append("removed \(stale.count.counting("stale exception"))")
    }
    try editor.apply(edits.filter(editor.canEdit))
    notes += try editor.followBuild(result.findings.compactMap(\.driftFix))

    let deletable = Self.deletableImports(in: result)
    notes += try changes.deleteImports(of: deletable, in: repository.root)
    if editor.file.text != repository.file.text {
      try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    }
    if let baseline = result.shrunkBaseline {
      try baseline.write(to: &changes)
      let findings = baseline.total.counting("finding")
      notes.append("shrank \(Baseline.fileName) to \(findings)")
    }
    let countBeforeSync = changes.changes.count
    try changes.sync(editor.manifest, in: repository.root)
    notes += changes.changes.dropFirst(countBeforeSync).map { "wrote \($0.path)" }
  }

  /// The edits to dependency lists that are safe to make. It adds a note for each edit that it accepts or refuses.
  private mutating func dependencyEdits(for result: CheckResult, editor: ManifestEditor) throws -> [ManifestEditor.Edit]
  {
    let suggested = result.findings.compactMap(\.edit).unique()
    guard !suggested.isEmpty else { return [] }
    let finder = try TargetFinder(result.inspection.repository)
    let suggestedSet = Set(suggested)
    var chainFinder = ForbiddenChainFinder(result.inspection.graph)
    var accepted: [ManifestEditor.Edit] = []
    for edit in suggested {
      // Tests can import their module's dependencies, so an entry for the sources serves both.
      let forSources = ManifestEditor.Edit(
        module: edit.module, target: edit.target, isForTests: false, isAddition: true)
      if edit.isForTests, edit.isAddition, suggestedSet.contains(forSources) { continue }

      let obstacle =
        try Self.obstacle(to: edit, editor: editor, finder: finder)
        ?? chainFinder.violation(addedBy: edit, in: editor.manifest)
      if let obstacle {
        let verb = edit.isAddition ? "add" : "remove"
        notes.append("did not \(verb) \(edit.phrase): \(obstacle)")
      } else {
        accepted.append(edit)
      }
    }
    let deleted = Set(Self.deletableImports(in: result).map(\.location))
    let indirectImports = IndirectImports(result.inspection.graph, in: result.inspection.repository)
    let safe = try indirectImports.safeEdits(
      for: accepted,
      isDeleted: { deleted.contains($0.location) },
      canAdd: { edit in
        try Self.obstacle(to: edit, editor: editor, finder: finder) == nil
          && chainFinder.violation(addedBy: edit, in: editor.manifest) == nil
      })
    notes += safe.refusals.map { "did not remove \($0.edit.phrase): \($0.reason)" }
    notes += safe.edits.map { "\($0.isAddition ? "added" : "removed") \($0.phrase)" }
    return safe.edits
  }

  /// Why the list that an edit changes cannot be edited, or nil if it can.
  private static func obstacle(to edit: ManifestEditor.Edit, editor: ManifestEditor, finder: TargetFinder) throws
    -> String?
  {
    if editor.canEdit(edit) { return nil }
    guard let location = editor.buildFileLine(for: edit) else { return "a YAML anchor shares the list" }
    var trial = BuildChange(finder)
    let reason = try trial.apply([edit]).first?.reason
    if trial.editor.hasEdits { return nil }
    return "only the build file can, at \(location.file):\(location.line)" + ManualBuildSteps.clause(reason)
  }

  /// A hand-kept build has its own copy of the lists in modules.yaml, so it gets each edit too.
  private mutating func editBuilds(with edits: [ManifestEditor.Edit], in repository: Repository) throws {
    guard !edits.isEmpty else { return }
    var build = BuildChange(try TargetFinder(repository))
    let steps = ManualBuildSteps(finder: build.finder, newModule: nil)
    for (edit, reason) in try build.apply(edits) where reason != nil {
      if let step = try steps.note(for: edit, because: reason) { notes.append("left to do by hand: " + step) }
    }
    notes += try build.write(to: &changes)
  }

  /// An import that is both forbidden and unused is reported only as forbidden, so it is deleted even if baselined.
  private static func deletableImports(in result: CheckResult) -> [Finding] {
    let baselined = result.baselined.filter { $0.rule == "forbidden-import" }
    return (result.findings + baselined).filter(\.deletesImport)
  }
}

extension ManifestEditor.Edit {
  /// What follows "add" or "remove", such as "Log to the dependencies of Pay".
  var phrase: String {
    "\(target) \(isAddition ? "to" : "from") the \(key) of \(module)"
  }
}

extension ForbiddenChainFinder {
  /// Why the dependency that an edit would declare breaks the policy, or nil if it does not.
  package mutating func violation(addedBy edit: ManifestEditor.Edit, in manifest: Manifest) throws -> String? {
    guard edit.isAddition, !edit.isForTests else { return nil }
    let module = try manifest.requireModule(edit.module)
    let target = try manifest.requireModule(edit.target)
    if reachability.reaches(from: target.id, to: module.id) {
      return "the import closes a loop"
    }
    return chains(from: module, through: target).first.map {
      "it leads to \($0.end.name), which is in never_depends_on"
    }
  }
}
