import LintelBuilds
import LintelManifest
import LintelSupport

/// The edits that one change makes to hand-kept builds. Each is made whole, or else left to the user with a reason.
struct BuildChange {
  let finder: TargetFinder
  private(set) var editor: BuildEditor
  /// The module that is being made, and its target once it has one.
  var newTarget: (name: String, target: EditableTarget)?

  init(_ finder: TargetFinder) {
    self.finder = finder
    editor = BuildEditor(in: finder.index)
  }

  /// What became of one edit.
  enum Result {
    case made
    /// The reason is nil for a build that lintel never writes.
    case left(reason: Failure?)
  }

  /// Makes all of some edits, or none of them.
  mutating func attempt(_ edits: (inout BuildEditor) throws -> Void) throws -> Result {
    var copy = editor
    do {
      try edits(&copy)
    } catch let failure as Failure {
      return .left(reason: failure)
    }
    editor = copy
    return .made
  }

  mutating func apply(_ edit: ManifestEditor.Edit) throws -> Result {
    guard let target = target(named: edit.module, forTests: edit.isForTests),
      let dependency = self.target(named: edit.target)
    else { return .left(reason: nil) }
    return try attempt { editor in
      if edit.isAddition {
        try editor.addDependency(on: dependency, to: target)
      } else {
        try editor.removeDependency(on: dependency, from: target)
      }
    }
  }

  /// Applies edits and returns those that are left. Additions go first, so that a package that is still needed stays.
  mutating func apply(
    _ edits: [ManifestEditor.Edit]
  ) throws -> [(edit: ManifestEditor.Edit, reason: Failure?)] {
    let ordered = edits.filter(\.isAddition) + edits.filter { !$0.isAddition }
    let forTests = ordered.compactMap(removalFromTests).filter { removal in
      !edits.contains { $0.isForTests && $0.module == removal.module && $0.target == removal.target }
    }
    return try (ordered + forTests).compactMap { edit in
      guard case .left(let reason) = try apply(edit) else { return nil }
      return (edit, reason)
    }
  }

  /// In modules.yaml the tests share their module's list. A build repeats the entry for them, so it goes there too.
  private func removalFromTests(after edit: ManifestEditor.Edit) -> ManifestEditor.Edit? {
    let manifest = finder.manifest
    guard !edit.isAddition, !edit.isForTests else { return nil }
    guard let module = manifest.module(named: edit.module), module.tests != nil else { return nil }
    let ownList = module.testDependencies.map { manifest.modules[$0.module].name }
    guard !ownList.contains(edit.target), target(named: edit.target) != nil else { return nil }
    guard finder.target(of: module, forTests: true)?.system == .swiftpm else { return nil }
    return ManifestEditor.Edit(
      module: edit.module,
      target: edit.target,
      isForTests: true,
      isAddition: false
    )
  }

  func target(named name: String, forTests: Bool = false) -> EditableTarget? {
    if let newTarget, newTarget.name == name { return newTarget.target }
    return finder.manifest.module(named: name).flatMap {
      finder.target(of: $0, forTests: forTests)
    }
  }

  /// Adds the edited files to the changes and reads them back. It returns a line for each project that is now out of date.
  func write(to changes: inout ChangeSet) throws -> [String] {
    try editor.write(to: &changes, excluding: finder.manifest.exclude)
    return editor.editedSpecs.map {
      "Run 'xcodegen generate --spec \($0)' to update its project."
    }
  }
}
