import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUnused

/// Deletes the files that `lintel unused --fix` leaves empty, and takes them out of the builds that list them.
struct EmptyFileRemoval {
  /// Lintel does not edit these, and each may list the files of its own folder and those below it.
  private static let uneditedBuilds: [String] = ["CMakeLists.txt", "BUILD", "BUILD.bazel", "meson.build"]

  /// By path, why the build would break without the file.
  private(set) var obstacles: [String: String] = [:]
  /// The generators to run again.
  private(set) var reminders: [String] = []
  private let program: ProgramGraph
  private let finder: TargetFinder

  init(of files: [SourceChange], in program: ProgramGraph, into changes: inout ChangeSet) throws {
    self.program = program
    finder = try TargetFinder(program.repository)
    var deleted: [SourceChange] = []
    for file in files {
      obstacles[file.path] = try obstacle(toDeleting: file, after: deleted)
      if obstacles[file.path] == nil { deleted.append(file) }
    }
    var pathsByTarget: [EditableTarget: [String]] = [:]
    for file in deleted {
      for target in try targets(listing: file) { pathsByTarget[target, default: []].append(file.path) }
    }
    var build = BuildChange(finder)
    let listed = pathsByTarget.values.joined().unique()
    let targets = pathsByTarget.keys.sorted { ($0.source.path, $0.name) < ($1.source.path, $1.name) }
    if case .left = try build.attempt({ try $0.remove(listed, from: targets) }) {
      for path in listed { obstacles[path] = "lintel cannot take it out of its build" }
    }
    for file in deleted where obstacles[file.path] == nil { try changes.delete(file.path) }
    reminders = try build.write(to: &changes)
  }

  private func obstacle(toDeleting file: SourceChange, after deleted: [SourceChange]) throws -> String? {
    let isLink = Files.kind(at: Path.join(program.repository.root, file.path), followingLinks: false) == .link
    if isLink || file.copies.contains(where: { $0.path != file.path }) { return "targets share it through a link" }
    let gone = Set(deleted.map(\.path) + [file.path])
    var buildFiles = [Manifest.fileName]
    for module in file.copies.map(\.scope.module) {
      let hasOther = program.tree.files[module.id].contains { other in
        other.language == .swift && !other.scope.isTestFolder && !gone.contains(other.path)
      }
      guard hasOther else { return "it is the last of \(module.name)" }
      if finder.target(of: module.host) == nil, let own = module.host.buildFile { buildFiles.append(own.file) }
    }
    for folder in Path.ancestors(of: Path.parent(of: file.path)) {
      buildFiles += Self.uneditedBuilds.map { Path.join(folder, $0) }
    }
    return try buildFiles.first { try names(file, in: $0) }.map { "\($0) names it" }
  }

  /// The targets whose hand-kept build may list the file by its name.
  private func targets(listing file: SourceChange) throws -> [EditableTarget] {
    let owners = file.copies.compactMap { finder.target(of: $0.scope.module.host) }
    let packages = try owners.filter { try $0.system == .swiftpm && names(file, in: $0.source.path) }
    return (packages + finder.projectTargets(compiling: [file.path])).unique()
  }

  private func names(_ file: SourceChange, in buildFile: String) throws -> Bool {
    let path = Path.join(program.repository.root, buildFile)
    guard Files.kind(at: path, followingLinks: true) == .file else { return false }
    return try Files.read(path, shownAs: buildFile, limit: Limits.generatedBytes).mentions(Path.name(of: file.path))
  }
}
