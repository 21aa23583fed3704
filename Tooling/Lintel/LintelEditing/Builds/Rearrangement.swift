import LintelBuilds
import LintelFiles
import LintelGeneration
import LintelManifest
import LintelSources
import LintelSupport

/// One file that goes to another module.
struct FileMove {
  let module: Module
  let path: String
  let newPath: String
  /// What it imports from outside the repository.
  let outsideImports: [String]
}

/// What a change leaves to the user.
package struct BuildOutcome {
  /// What to change in a build that lintel could not edit. Without any, the change is whole.
  package internal(set) var manualSteps: [String] = []
  /// The generators to run again, and the other builds to bring up to date.
  package internal(set) var reminders: [String] = []
}

/// What follows from moved files and changed dependencies: the edits to the builds, modules.yaml and generated files.
struct Rearrangement {
  enum Destination {
    case none
    case existing(Module)
    case new(ModuleCreation)
  }

  let moves: [FileMove]
  /// Without those of a new module's own list.
  let edits: [ManifestEditor.Edit]
  let destination: Destination
  let finder: TargetFinder
  let repository: Repository
  private let emptiedFolders: [Module]

  init(
    moves: [FileMove],
    edits: [ManifestEditor.Edit],
    destination: Destination,
    finder: TargetFinder
  ) throws {
    self.moves = moves
    self.edits = edits
    self.destination = destination
    self.finder = finder
    repository = finder.repository
    emptiedFolders = try finder.folderModules(emptiedBy: moves.map(\.path))
  }

  private var creation: ModuleCreation? {
    if case .new(let creation) = destination { creation } else { nil }
  }

  private var existing: Module? {
    if case .existing(let module) = destination { module } else { nil }
  }

  /// - Parameter changes: They must hold the moves already.
  func add(to changes: inout ChangeSet) throws -> BuildOutcome {
    var build = BuildChange(finder)
    var outcome = BuildOutcome()
    outcome.manualSteps = try editBuilds(&build).unique()
    outcome.reminders = try build.write(to: &changes)
    if let creation {
      outcome.reminders += try creation.otherBuildFiles().map {
        "lintel does not edit \($0). If you build with it, add the module \(creation.name) there too."
      }
    }

    var editor = repository.editor
    try changes.preview {
      try followFiles(in: &editor, isBuildEdited: build.editor.hasEdits)
    }
    let manifest = repository.manifest
    try editor.apply(edits.filter(manifest.holdsList))
    if editor.file.text != repository.file.text {
      try changes.write(Manifest.fileName, bytes: editor.file.bytes)
    }
    try changes.sync(editor.manifest, in: repository.root)
    return outcome
  }

  /// Returns a line for each edit that is left to the user.
  private func editBuilds(_ build: inout BuildChange) throws -> [String] {
    let steps = ManualBuildSteps(finder: finder, newModule: creation?.entry)
    var notes: [String] = []
    if let creation, case .left(let reason) = try creation.addTarget(to: &build) {
      // No other edit would build without the new target, so the user gets them all.
      notes.append(steps.note(declaring: creation.entry, because: reason))
      notes += try edits.compactMap { try steps.note(for: $0, because: nil) }
      return notes + moves.flatMap { steps.notes(for: $0, destination: nil, because: nil) }
    }
    for (edit, reason) in try build.apply(edits) {
      let module = try repository.manifest.requireModule(edit.module)
      let isGenerated = repository.manifest.generation.package != nil && reason == nil
      if !isGenerated, !module.isFolder, let note = try steps.note(for: edit, because: reason) {
        notes.append(note)
      }
    }
    return try notes + moveFiles(in: &build, steps: steps)
  }

  private func moveFiles(
    in build: inout BuildChange,
    steps: ManualBuildSteps
  ) throws -> [String] {
    guard !moves.isEmpty else { return [] }
    let target = build.newTarget?.target ?? existing.flatMap { finder.target(of: $0) }
    let owners = moves.compactMap { finder.target(of: $0.module) }.unique()
    let sharers = finder.projectTargets(compiling: moves.map(\.path)).filter {
      !owners.contains($0)
    }
    let newPaths = Dictionary(uniqueKeysWithValues: moves.map { ($0.path, $0.newPath) })
    let result = try build.attempt { editor in
      try editor.move(newPaths, from: owners + sharers, to: target)
      guard let target else { return }
      for sharer in sharers { try editor.addDependency(on: target, to: sharer) }
    }
    if case .left(let reason) = result {
      return moves.flatMap { steps.notes(for: $0, destination: existing, because: reason) }
    }
    let unedited = moves.flatMap {
      steps.notes(for: $0, destination: existing, onlyIf: { finder.target(of: $0) == nil })
    }
    return try unedited + (target.map { try addOutsideProducts(to: $0, in: &build) } ?? [])
  }

  private func addOutsideProducts(
    to target: EditableTarget,
    in build: inout BuildChange
  ) throws -> [String] {
    var seen: Set<[String]> = []
    return try moves.compactMap { move in
      guard seen.insert([move.module.name] + move.outsideImports).inserted else { return nil }
      guard let host = finder.target(of: move.module) else { return nil }
      let result = try build.attempt {
        try $0.addOutsideProducts(for: move.outsideImports, from: host, to: target)
      }
      guard case .left(let reason) = result else { return nil }
      return "\(target.source.path): give \(target.name) what \(move.newPath) imports"
        + ManualBuildSteps.clause(reason)
    }
  }

  /// Declares the new module, and drops what the moves leave with nothing. It runs with the changes in place.
  private func followFiles(in editor: inout ManifestEditor, isBuildEdited: Bool) throws {
    guard !moves.isEmpty || isBuildEdited else { return }
    let manifest = repository.manifest
    let gone = emptiedFolders.filter { manifest.isListed($0) && $0.name != creation?.name }
    if !gone.isEmpty { try editor.removeModules(Set(gone.map(\.name))) }
    for module in moves.map(\.module).unique() {
      try editor.removeSources(of: module.name) {
        !Files.exists(Path.join(repository.root, $0))
      }
    }

    var idleEntries: [DiscoverEntry] = []
    let mayFindOthers = isBuildEdited || creation != nil || !emptiedFolders.isEmpty
    if !manifest.discovery.isEmpty, mayFindOthers {
      let index = try FileIndex(root: repository.root, excluding: manifest.exclude)
      let survey = try BuildSurvey(
        discovering: manifest.discovery,
        in: index,
        allowingEmptyEntries: true
      )
      editor.discovered = survey.modules
      idleEntries = survey.entriesWithoutTargets
    }
    if let creation {
      try editor.declare(creation.entry, replacing: creation.replaced)
    } else {
      // Adding nothing still checks modules.yaml against what is discovered now.
      try editor.add([])
    }
    try editor.removeDiscoverEntries(idleEntries, of: manifest)
    try editor.removeAssignEntries(onlyMatching: emptiedFolders)
  }
}

extension Manifest {
  /// Whether the list that an edit changes is in modules.yaml, and not in a build file.
  func holdsList(for edit: ManifestEditor.Edit) -> Bool {
    guard let module = module(named: edit.module), module.isDiscovered else {
      return true
    }
    let entries = module.dependencies(forTests: edit.isForTests)
    let entry = entries.first { modules[$0.module].name == edit.target }
    return entry.map { $0.location.file == Manifest.fileName } ?? edit.isForTests
  }
}
