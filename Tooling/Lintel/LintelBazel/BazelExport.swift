import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// The graph of modules.yaml as a Bazel workspace for rules_swift.
package struct BazelExport: Sendable {
  package static let buildFileName: String = "BUILD.bazel"
  static let buildFileNames: [String] = BazelWorkspace.buildFileNames

  private static let header: String =
    "\(GeneratedMarker.bazelExport) from \(Manifest.fileName). It replaces or deletes any file with this line.\n\n"
  private static let rootFileNames: [String] = [
    "MODULE.bazel", SupportRules.fileName, ".bazelrc", ".bazelignore",
  ]

  /// The text of each file, by its path.
  package private(set) var files: [String: String] = [:]
  /// What the team must add to the files that it maintains by hand.
  package private(set) var notes: [String] = []
  private let index: FileIndex

  /// - Parameter deletedPaths: The paths that the index still lists, and that are about to be deleted.
  package init(
    _ manifest: Manifest,
    index: FileIndex,
    deletedPaths: [String] = []
  ) throws {
    self.index = index
    let layout = try BazelLayout(manifest, index: index, deletedPaths: deletedPaths)
    let calls = try Self.calls(in: layout, baseline: Baseline(in: index.root))
    let callsByPackage = Dictionary(grouping: calls, by: \.package)
    let buildFiles = callsByPackage.mapValues(\.buildFileText)
    for (package, text) in buildFiles.sorted(on: \.key) {
      // Bazel would read the exported file in place of one that is called BUILD.
      let shadowed = Path.join(package, "BUILD")
      if index.kind(at: shadowed) == .file { throw Self.clash(at: shadowed) }
      try add(Path.join(package, Self.buildFileName), text)
    }
    let buildTexts = Array(buildFiles.values)
    try add("MODULE.bazel", WorkspaceFiles.module(for: layout, buildFiles: buildTexts))
    let hasResources = calls.contains { $0.rule == .lintel("resource_bundle") }
    let supportRules = SupportRules.text(for: manifest, withResources: hasResources)
    try add(SupportRules.fileName, supportRules)
    try addUnlessHandWritten(
      ".bazelrc",
      lines: WorkspaceFiles.options(for: layout),
      endingWith: WorkspaceFiles.optionImports)
    try addUnlessHandWritten(".bazelignore", lines: layout.ignoredFolders)
    notes += Self.unbuiltTests(in: layout)
  }

  /// The files that an earlier export wrote, whether or not git ignores them.
  package static func writtenFiles(
    for manifest: Manifest, in index: FileIndex
  ) throws -> [String] {
    let own = buildFiles(in: index).filter { path in
      !manifest.bazel.ignoredFolders.contains { Path.isInside(path, $0) }
    }
    let candidates = rootFileNames.filter { index.kind(at: $0) == .file } + own
    return try candidates.filter { path in
      try GeneratedMarker.isBazelExport(index.bytes(of: path))
    }
  }

  /// The topmost folders below the root that are Bazel workspaces themselves.
  static func nestedWorkspaces(in index: FileIndex) -> [String] {
    let markers = index.paths(named: BazelWorkspace.rootFileNames.contains)
    let markerFiles = markers.filter { index.kind(at: $0) == .file }
    let folders = markerFiles.map(Path.parent).filter { !$0.isEmpty }.unique()
    return folders.filter { folder in
      !folders.contains { $0 != folder && Path.isInside(folder, $0) }
    }
  }

  /// The BUILD files of this workspace.
  static func buildFiles(in index: FileIndex) -> [String] {
    let nested = nestedWorkspaces(in: index)
    return index.paths(named: buildFileNames.contains).filter { path in
      index.kind(at: path) == .file && !nested.contains { Path.isInside(path, $0) }
    }
  }

  private static func calls(
    in layout: BazelLayout, baseline: Baseline?
  ) throws -> [RuleCall] {
    let policy = VisibilityPolicy(layout, baseline: baseline)
    let testData = try TestDataRules(layout)
    let swift = SwiftRuleWriter(layout)
    let namedLintel = layout.manifest.module(named: "lintel")
    let lintel = namedLintel?.type == .executable ? namedLintel : nil
    let moduleCalls = try layout.targets.parallelMap { target -> [RuleCall] in
      let module = target.module
      var visibility = target.scope.isTest ? [] : policy.visibility(of: module)
      // The check is a test in the root package, and runs this executable.
      if module === lintel { visibility.append(LabelText.access(for: "")) }
      if module.type == .system, !target.scope.isTestFolder {
        return try SystemLibraryRules.calls(for: target, in: layout, visibility: visibility)
      }
      let data = testData.labels(for: target)
      return try swift.calls(for: target, visibility: visibility, data: data)
    }
    let flags = layout.targets.flatMap { target in
      target.settings.compilerFlags + target.settings.linkerFlags
    }
    let configSettings = ConditionalList.settings(for: flags.map(\.condition))
    let check = SupportRules.checkCall(program: lintel.flatMap { layout.labels[$0] })
    let rootCalls = [check] + configSettings + policy.packageGroups
    return rootCalls + moduleCalls.joined() + testData.calls
  }

  /// A note for each module with a hand-written target whose tests have no hand-written target yet.
  private static func unbuiltTests(in layout: BazelLayout) -> [String] {
    layout.manifest.modules.compactMap { module in
      guard module.bazel?.label != nil, let tests = module.tests else { return nil }
      let package = layout.package(holding: tests.path)
      guard !layout.handWrittenPackages.contains(package) else { return nil }
      return "\(tests.location): note: \(module.name) has a label, so Bazel will not run its tests. "
        + "Write their target in \(Path.join(tests.path, buildFileName))."
    }
  }

  private mutating func add(_ path: String, _ text: String) throws {
    guard try isReplaceable(path) else { throw Self.clash(at: path) }
    files[path] = Self.header + text
  }

  /// Writes a file of lines. If the team maintains that file by hand, it adds a note of the missing lines instead.
  private mutating func addUnlessHandWritten(
    _ path: String,
    lines: [String],
    endingWith last: [String] = []
  ) throws {
    if try isReplaceable(path) { return try add(path, (lines + last).text) }
    let file = try TextFile(bytes: index.bytes(of: path), of: path)
    let present = file.text.lines.map(\.trimmed)
    let missing = lines.filter { !present.contains($0) }.map { "'\($0.printable)'" }
    guard !missing.isEmpty else { return }
    notes.append("\(path):1:1: note: lintel leaves this file to you. Add \(missing.listed()).")
  }

  /// Whether nothing is at the path, or only a file of an earlier export.
  private func isReplaceable(_ path: String) throws -> Bool {
    guard Files.exists(Path.join(index.root, path)) else { return true }
    guard index.kind(at: path) == .file else { return false }
    return try GeneratedMarker.isBazelExport(index.bytes(of: path))
  }

  private static func clash(at path: String) -> Failure {
    let remedies = [
      "MODULE.bazel":
        "Rename it to one such as team.MODULE.bazel, without its module(…). The exported file includes it.",
      buildFileName: "Move its targets to a BUILD file in a folder that is no module's.",
    ]
    return Failure(
      "\(path) was not written by lintel, which never replaces such a file",
      remedy: remedies[path] ?? "Move it away. If it builds a module, give that module 'bazel: {label: …}'.")
  }
}
