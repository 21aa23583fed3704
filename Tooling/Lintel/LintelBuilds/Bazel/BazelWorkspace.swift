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
  package static let rootFileNames: [String] = ["MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel", "REPO.bazel"]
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
    let markers = index.paths { Self.buildFileNames.contains($0) || Self.rootFileNames.contains($0) }
    let roots = markers.filter { Self.rootFileNames.contains(Path.name(of: $0)) }.map(Path.parent).unique()
    let ignored = try roots.flatMap { root -> [String] in
      let file = Path.join(root, ".bazelignore")
      let lines = index.kind(at: file) == .file ? try index.buildText(of: file).lines.map(\.trimmed) : []
      return lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }.compactMap { index.path($0, from: root) }
    }
    let files = markers.filter { path in
      Self.buildFileNames.contains(Path.name(of: path)) && Path.isInside(path, folder) && index.kind(at: path) == .file
        && !ignored.contains { Path.isInside(path, $0) }
    }
    // Where a folder has both, Bazel reads BUILD.bazel.
    let all = Set(files)
    buildFiles = files.filter { !all.contains($0 + ".bazel") }
    packages = Set(files.map(Path.parent))
    let named = try markers.filter { Self.rootFileNames.contains(Path.name(of: $0)) }.flatMap { file in
      try (Self.declaredNames(in: file, index: index) + [Path.name(of: Path.parent(of: file))]).map {
        ($0, Path.parent(of: file))
      }
    }
    rootsByName = Dictionary(named) { first, _ in first }
    self.roots = roots
    self.folder = folder
    self.index = index
  }

  /// The names that `module` or `workspace` gives to a repository.
  private static func declaredNames(in file: String, index: FileIndex) throws -> [String] {
    guard index.kind(at: file) == .file else { return [] }
    let calls = try StarlarkFile(index.buildText(of: file), file: file, load: { _ in nil }, find: { _, _ in [] }).calls
    return calls.filter { $0.function == "module" || $0.function == "workspace" }.flatMap {
      $0.items("name", "repo_name")
    }.compactMap(\.text)
  }

  func calls(in buildFile: String) throws -> [StarlarkCall] {
    try read(buildFile, in: Path.parent(of: buildFile), loadedBy: []).calls
  }

  /// The label as written in a package. Nil when it is of a repository that this one does not hold.
  func label(_ text: String, in package: String) -> BazelLabel? {
    guard text.hasPrefix("//") || text.hasPrefix("@") else {
      return BazelLabel(package: package, name: text.hasPrefix(":") ? String(text.dropFirst()) : text)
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
    return BazelLabel(
      package: Path.join(root, path), name: name.isEmpty ? Path.name(of: rest.isEmpty ? root : path) : name)
  }

  /// The package's path below its own `//`, from which rules_swift makes a module's default name.
  func pathInRepository(of package: String) -> String {
    Path.relative(package, to: root(of: package)) ?? package
  }

  /// The files of a package that match. As in Bazel, those of the packages below it are not its own.
  func glob(_ include: [String], excluding exclude: [String] = [], in package: String) throws -> [String] {
    let excludes = exclude.map { Glob(Path.join(Glob.escape(package), $0)) }
    let matches = try include.flatMap { pattern in
      try index.expand(pattern, in: package) { !packages.contains($0) && index.mayHoldSources($0) }
    }
    return matches.filter { path in
      let owner = Path.ancestors(of: Path.parent(of: path)).first { $0 == package || packages.contains($0) }
      return owner == package && !index.isWalked(path) && !excludes.match(path)
    }
  }

  private func root(of package: String) -> String {
    roots.filter { Path.isInside(package, $0) }.max() ?? folder
  }

  private func read(_ file: String, in package: String, loadedBy chain: [String]) throws -> StarlarkFile {
    try StarlarkFile(
      index.buildText(of: file), file: file,
      load: { try self.constants(of: $0, from: package, loadedBy: chain + [file]) },
      find: { try self.glob($0, excluding: $1, in: package) })
  }

  private func constants(of text: String, from package: String, loadedBy chain: [String]) throws -> [String:
    StarlarkValue]?
  {
    guard let label = label(text, in: package), let file = Path.normalized(label.path), index.kind(at: file) == .file,
      !chain.contains(file), chain.count < 16
    else { return nil }
    if let known = constants.withLock({ $0[file] }) { return known }
    let values = try read(file, in: label.package, loadedBy: chain).constants
    constants.withLock { $0[file] = values }
    return values
  }
}
