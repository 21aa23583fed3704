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
  private static let rootFileNames: [String] = ["MODULE.bazel", SupportRules.fileName, ".bazelrc", ".bazelignore"]

  /// The text of each file, by its path.
  package private(set) var files: [String: String] = [:]
  /// What a person must add to files that are their own.
  package private(set) var notes: [String] = []
  private let index: FileIndex

  /// - Parameter deletedPaths: What the index still lists, and is about to be deleted.
  package init(_ manifest: Manifest, index: FileIndex, deletedPaths: [String] = []) throws {
    self.index = index
    let layout = try BazelLayout(manifest, index: index, deletedPaths: deletedPaths)
    let calls = try Self.calls(in: layout, baseline: Baseline(in: index.root))
    let buildFiles = Dictionary(grouping: calls, by: \.package).mapValues(\.buildFileText)
    for (package, text) in buildFiles.sorted(on: \.key) {
      // Bazel would read the exported file in place of one that is called BUILD.
      if index.kind(at: Path.join(package, "BUILD")) == .file { throw Self.clash(at: Path.join(package, "BUILD")) }
      try add(Path.join(package, Self.buildFileName), text)
    }
    try add("MODULE.bazel", WorkspaceFiles.module(for: layout, buildFiles: Array(buildFiles.values)))
    let hasResources = calls.contains { $0.rule == .lintel("resource_bundle") }
    try add(SupportRules.fileName, SupportRules.text(for: manifest, withResources: hasResources))
    try offer(".bazelrc", lines: WorkspaceFiles.options(for: layout), endingWith: WorkspaceFiles.optionImports)
    try offer(".bazelignore", lines: layout.ignoredFolders)
    notes += Self.unbuiltTests(in: layout)
  }

  /// The files that an earlier export wrote, whether or not git ignores them.
  package static func writtenFiles(for manifest: Manifest, in index: FileIndex) throws -> [String] {
    let own = buildFiles(in: index).filter { path in
      !manifest.bazel.ignoredFolders.contains { Path.isInside(path, $0) }
    }
    let candidates = rootFileNames.filter { index.kind(at: $0) == .file } + own
    return try candidates.filter { try GeneratedMarker.isBazelExport(index.bytes(of: $0)) }
  }

  /// The topmost folders below the root that are Bazel workspaces themselves.
  static func nestedWorkspaces(in index: FileIndex) -> [String] {
    let markers = index.paths(named: BazelWorkspace.rootFileNames.contains).filter { index.kind(at: $0) == .file }
    let folders = markers.map(Path.parent).filter { !$0.isEmpty }.unique()
    return folders.filter { folder in !folders.contains { $0 != folder && Path.isInside(folder, $0) } }
  }

  /// The BUILD files of this workspace.
  static func buildFiles(in index: FileIndex) -> [String] {
    let nested = nestedWorkspaces(in: index)
    return index.paths(named: buildFileNames.contains).filter { path in
      index.kind(at: path) == .file && !nested.contains { Path.isInside(path, $0) }
    }
  }

  private static func calls(in layout: BazelLayout, baseline: Baseline?) throws -> [RuleCall] {
    let policy = VisibilityPolicy(layout, baseline: baseline)
    let testData = try TestDataRules(layout)
    let swift = SwiftRuleWriter(layout)
    let lintel = layout.manifest.module(named: "lintel").flatMap { $0.type == .executable ? $0 : nil }
    let modules = try layout.targets.parallelMap { target -> [RuleCall] in
      var visibility = target.scope.isTest ? [] : policy.visibility(of: target.module)
      if target.module === lintel { visibility.append(LabelText.access(for: "")) }
      if target.module.type == .system, !target.scope.isTestFolder {
        return try SystemLibraryRules.calls(for: target, in: layout, visibility: visibility)
      }
      return try swift.calls(for: target, visibility: visibility, data: testData.labels(for: target))
    }
    let conditions = layout.targets.flatMap { ($0.settings.compilerFlags + $0.settings.linkerFlags).map(\.condition) }
    let check = SupportRules.checkCall(program: lintel.flatMap { layout.labels[$0] })
    return [check] + ConditionalList.settings(for: conditions) + policy.packageGroups + modules.joined()
      + testData.calls
  }

  /// The tests of a module with a label are its team's to write too.
  private static func unbuiltTests(in layout: BazelLayout) -> [String] {
    layout.manifest.modules.filter { $0.bazel?.label != nil }.compactMap { module in
      guard let tests = module.tests, !layout.handWrittenPackages.contains(layout.package(holding: tests.path))
      else { return nil }
      return "\(tests.location): note: \(module.name) has a label, so Bazel will not run its tests. "
        + "Write their target in \(Path.join(tests.path, buildFileName))."
    }
  }

  private mutating func add(_ path: String, _ text: String) throws {
    guard try isFree(path) else { throw Self.clash(at: path) }
    files[path] = Self.header + text
  }

  /// Writes a list of lines, unless the team keeps that file. Then it notes the lines that the file lacks.
  private mutating func offer(_ path: String, lines: [String], endingWith last: [String] = []) throws {
    if try isFree(path) { return try add(path, (lines + last).text) }
    let present = try TextFile(bytes: index.bytes(of: path), of: path).text.lines.map(\.trimmed)
    let missing = lines.filter { !present.contains($0) }.map { "'\($0.printable)'" }
    if !missing.isEmpty { notes.append("\(path):1:1: note: lintel leaves this file to you. Add \(missing.listed()).") }
  }

  private func isFree(_ path: String) throws -> Bool {
    guard Files.exists(Path.join(index.root, path)) else { return true }
    return try index.kind(at: path) == .file && GeneratedMarker.isBazelExport(index.bytes(of: path))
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
