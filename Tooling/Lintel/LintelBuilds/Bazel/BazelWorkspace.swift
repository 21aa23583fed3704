import LintelFiles
import LintelSupport
import Synchronization

/// The name of a target or a file in a Bazel package.
struct BazelLabel: Hashable, Sendable {
  /// The package's folder, from the root.
  let package: String
  let name: String

  var path: String { Path.join(package, name) }
}

/// The packages below one folder, and how their labels are resolved.
package final class BazelWorkspace: Sendable {
  package static let rootFileNames: [String] = [
    "MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel", "REPO.bazel",
  ]
  package static let buildFileNames: [String] = ["BUILD.bazel", "BUILD"]

  let index: FileIndex
  /// The BUILD file of each package, sorted.
  let buildFiles: [String]
  private let packages: Set<String>
  /// The folders that `//` can stand for. A repository that is vendored in a workspace has its own.
  private let roots: [String]
  /// The folder that `@name//` stands for.
  private let rootsByName: [String: String]
  private let folder: String
  private let constants: Mutex<[String: [String: StarlarkValue]]> = Mutex([:])

  init(folder: String, index: FileIndex) throws {
    let markers = index.paths {
      Self.buildFileNames.contains($0) || Self.rootFileNames.contains($0)
    }
    let rootFiles = markers.filter { Self.rootFileNames.contains(Path.name(of: $0)) }
    let roots = rootFiles.map(Path.parent).unique()
    let ignored = try roots.flatMap { try Self.ignoredFolders(below: $0, index: index) }
    let files = markers.filter { path in
      guard Self.buildFileNames.contains(Path.name(of: path)) else { return false }
      guard Path.isInside(path, folder), index.hasFile(at: path) else { return false }
      return !ignored.contains { Path.isInside(path, $0) }
    }
    // Where a folder has both, Bazel reads BUILD.bazel.
    let all = Set(files)
    buildFiles = files.filter { !all.contains($0 + ".bazel") }
    packages = Set(files.map(Path.parent))
    let named = try rootFiles.flatMap { file in
      let root = Path.parent(of: file)
      let names = try Self.declaredNames(in: file, index: index) + [Path.name(of: root)]
      return names.map { ($0, root) }
    }
    rootsByName = Dictionary(named) { first, _ in first }
    self.roots = roots
    self.folder = folder
    self.index = index
  }

  /// The folders that .bazelignore lists.
  private static func ignoredFolders(
    below root: String,
    index: FileIndex
  ) throws -> [String] {
    let file = Path.join(root, ".bazelignore")
    guard index.hasFile(at: file) else { return [] }
    let lines = try index.buildText(of: file).lines.map(\.trimmed)
    let entries = lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }
    return entries.compactMap { index.path($0, from: root) }
  }

  /// The names that `module` or `workspace` gives to a repository.
  private static func declaredNames(
    in file: String,
    index: FileIndex
  ) throws -> [String] {
    guard index.kind(at: file) == .file else { return [] }
    let text = try index.buildText(of: file)
    let starlark = try StarlarkFile(text, file: file, load: { _ in nil }, find: { _, _ in [] })
    let calls = starlark.calls.filter { ["module", "workspace"].contains($0.function) }
    return calls.flatMap { $0.items("name", "repo_name") }.compactMap(\.text)
  }

  func calls(in buildFile: String) throws -> [StarlarkCall] {
    try read(buildFile, in: Path.parent(of: buildFile), loadedBy: []).calls
  }

  /// Resolves a label that is written in a package. It is nil for a label of an external repository.
  func label(_ text: String, in package: String) -> BazelLabel? {
    guard text.hasPrefix("//") || text.hasPrefix("@") else {
      let name = text.hasPrefix(":") ? String(text.dropFirst()) : text
      return BazelLabel(package: package, name: name)
    }
    let bytes = text.utf8.drop { $0 == UInt8(ascii: "@") }
    let slashes = bytes.firstIndex(of: UInt8(ascii: "/")) ?? bytes.endIndex
    let repository = String(text[bytes.startIndex..<slashes])
    let rest = bytes[slashes...].dropFirst(2)
    let root =
      repository.isEmpty
      ? self.root(of: package)
      : rootsByName[repository]
    guard let root else { return nil }
    let colon = rest.firstIndex(of: UInt8(ascii: ":")) ?? rest.endIndex
    let path = String(decoding: rest[..<colon], as: UTF8.self)
    let name = String(decoding: rest[colon...].dropFirst(), as: UTF8.self)
    let packagePath = Path.join(root, path)
    guard name.isEmpty else { return BazelLabel(package: packagePath, name: name) }
    // `//Core` is short for `//Core:Core`.
    let impliedName = Path.name(of: rest.isEmpty ? root : path)
    return BazelLabel(package: packagePath, name: impliedName)
  }

  /// The package's path below its own `//`, from which rules_swift makes a module's default name.
  func pathInRepository(of package: String) -> String {
    Path.relative(package, to: root(of: package)) ?? package
  }

  /// The files of a package that match. As in Bazel, those of the packages below it are not its own.
  func glob(
    _ include: [String],
    excluding exclude: [String] = [],
    in package: String
  ) throws -> [String] {
    let excludes = exclude.map { Glob(Path.join(Glob.escape(package), $0)) }
    let matches = try include.flatMap { pattern in
      try index.expand(pattern, in: package) { folder in
        !packages.contains(folder) && index.mayHoldSources(folder)
      }
    }
    // The files of a folder come one after another, so its package is looked up once.
    var last = (folder: package, isOwn: true)
    return matches.filter { path in
      let folder = Path.parent(of: path)
      if folder != last.folder { last = (folder, isFolder(folder, partOf: package)) }
      return last.isOwn && !index.isWalked(path) && !excludes.match(path)
    }
  }

  private func isFolder(_ folder: String, partOf package: String) -> Bool {
    Path.ancestors(of: folder).first { $0 == package || packages.contains($0) } == package
  }

  private func root(of package: String) -> String {
    if roots.count == 1, roots[0] == folder { return folder }
    return roots.filter { Path.isInside(package, $0) }.max() ?? folder
  }

  private func read(
    _ file: String,
    in package: String,
    loadedBy chain: [String]
  ) throws -> StarlarkFile {
    try StarlarkFile(
      index.buildText(of: file), file: file,
      load: { try self.constants(of: $0, from: package, loadedBy: chain + [file]) },
      find: { try self.glob($0, excluding: $1, in: package) })
  }

  private func constants(
    of text: String,
    from package: String,
    loadedBy chain: [String]
  ) throws -> [String: StarlarkValue]? {
    guard let label = label(text, in: package),
      let file = Path.normalized(label.path),
      index.hasFile(at: file)
    else { return nil }
    guard !chain.contains(file), chain.count < 16 else { return nil }
    if let known = constants.withLock({ $0[file] }) { return known }
    let values = try read(file, in: label.package, loadedBy: chain).constants
    constants.withLock { $0[file] = values }
    return values
  }
}
