import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Tells which modules and tests a changed file is part of. In doubt it is part of everything.
struct ChangePlacement {
  enum Reach {
    case nothing
    case scopes([SourceScope])
    case everything(reason: String)
  }

  private static let proseSuffixes: Set<String> = ["md", "markdown", "mdx", "rst", "adoc"]
  private static let proseNames: Set<String> = [
    "readme", "license", "licence", "copying", "notice", "authors", "changelog", "codeowners",
  ]
  private static let pictureSuffixes: Set<String> = ["png", "jpg", "jpeg", "gif", "svg", "webp", "heic"]
  /// Settings that any target can take in, wherever their file stands.
  private static let sharedSettingSuffixes: Set<String> = ["xcconfig", "bzl"]

  /// Files that decide how every target is built, wherever they stand.
  private static let sharedNames: Set<String> = [
    "Podfile", "Podfile.lock", "Cartfile", "Cartfile.resolved", "MODULE.bazel", "WORKSPACE", ".bazelrc",
  ]
  private static let buildFileNames: Set<String> = ["BUILD", "BUILD.bazel", "Project.swift", "project.yml"]

  private let manifest: Manifest
  private let index: FileIndex
  private let ownership: Ownership
  /// For a file or folder, the parts that use it from elsewhere: through a link, or because their build names it.
  private var users: [String: [SourceScope]] = [:]
  /// For a file or folder, the discovered modules that are built from it.
  private var inputs: [String: [SourceScope]] = [:]
  /// For each source file, the discovered modules that compile it.
  private var compilers: [String: [SourceScope]] = [:]
  /// For each folder, the parts that have something inside it, by module id.
  private var holders: [String: [Int: SourceScope]] = [:]
  /// What a broken link led to is unknown, so any change to another module may be its deletion.
  private var scopesWithBrokenLinks: [SourceScope] = []

  init(_ manifest: Manifest, tree: SourceTree) throws {
    self.manifest = manifest
    ownership = try Ownership(manifest)
    index = tree.index
    for module in manifest.modules {
      hold(module.path, for: [SourceScope(module)])
      if let tests = module.tests { hold(tests.path, for: [SourceScope(module, isTestFolder: true)]) }
      for file in module.build?.files ?? [] { compilers[file, default: []].append(SourceScope(module)) }
      for input in module.build?.inputs ?? [] { inputs[input, default: []].append(SourceScope(module)) }
      if module.isDiscovered, !module.path.isEmpty { inputs[module.path, default: []].append(SourceScope(module)) }
    }
    for (path, scopes) in compilers.merging(inputs, uniquingKeysWith: +) { hold(path, for: scopes) }
    let ofDiscovered = manifest.discovery.isEmpty ? [] : index.links
    for link in tree.links { follow(link.path, for: [link.scope]) }
    for link in ofDiscovered { follow(link, for: builders(of: link) + scopesInside(link)) }
  }

  func reach(of path: String) -> Reach {
    if path == Manifest.fileName { return .everything(reason: "\(path) changed") }
    let lineage = Array(Path.ancestors(of: path))
    let named = manifest.modules.filter { lineage.contains(where: $0.inputs.match) }.map { SourceScope($0) }
    if lineage.contains(where: manifest.affectedIgnore.match) { return named.isEmpty ? .nothing : .scopes(named) }
    let name = Path.name(of: path)
    if Self.buildFileNames.contains(name) || name.contains(".podspec") || isPackageManifest(name),
      index.kind(at: path) == nil
    {
      return .everything(reason: "\(path) is gone, and so are its targets")
    }
    if Self.sharedSettingSuffixes.contains(Path.fileExtension(of: path)) || Self.sharedNames.contains(name) {
      return .everything(reason: "\(path) changed, and any target may use it")
    }
    // A submodule is one path to git, and a folder to the modules inside it.
    let inside = scopesInside(path)
    let owner = ownership.scope(owning: path).map { [$0] } ?? []
    let built = builders(of: path)
    let scopes =
      named + inside + owner + built + lineage.flatMap { users[$0, default: []] } + scopesOfPackage(configuredBy: path)
    let isUnreadProject = inputs[path] == nil && lineage.contains(where: Self.isXcodeBundle)
    if isUnreadProject || (scopes.isEmpty && !Self.isDocumentation(path)) {
      return .everything(reason: "\(path) changed, and it is in no module")
    }
    return scopes.isEmpty ? .nothing : .scopes(scopes + scopesWithBrokenLinks)
  }

  /// The discovered modules that compile a file, or else those that are built from it or from a folder above it.
  private func builders(of path: String) -> [SourceScope] {
    compilers[path] ?? Path.ancestors(of: path).flatMap { inputs[$0, default: []] }
  }

  private func scopesInside(_ folder: String) -> [SourceScope] { Array(holders[folder, default: [:]].values) }

  /// A linked file is built where the link is, though git reports where it leads.
  private mutating func follow(_ link: String, for scopes: [SourceScope]) {
    guard let destination = Files.realPath(Path.join(index.root, link)) else {
      scopesWithBrokenLinks += scopes
      return
    }
    let path = Path.relativePath(from: index.root, to: destination)
    users[path, default: []] += scopes
    hold(path, for: scopes)
  }

  /// The targets of a package lie below its manifest.
  private func scopesOfPackage(configuredBy path: String) -> [SourceScope] {
    let name = Path.name(of: path)
    guard isPackageManifest(name) || name == "Package.resolved" else { return [] }
    let folder = Path.parent(of: path)
    return manifest.modules.filter { Path.isInside($0.path, folder) }.map { SourceScope($0) }
  }

  private mutating func hold(_ path: String, for scopes: [SourceScope]) {
    for folder in Path.ancestors(of: path).dropFirst() {
      // A module's sources stand for its tests too, since those run when it changes.
      for scope in scopes where holders[folder]?[scope.module.id]?.isTestFolder != false {
        holders[folder, default: [:]][scope.module.id] = scope
      }
    }
  }

  /// A project can compile files from anywhere, and pin packages for any module.
  private static func isXcodeBundle(_ path: String) -> Bool {
    path.hasSuffix(".xcodeproj") || path.hasSuffix(".xcworkspace")
  }

  private static func isDocumentation(_ path: String) -> Bool {
    let suffix = Path.fileExtension(of: path).asciiLowercased
    if pictureSuffixes.contains(suffix) { return !path.contains(".xcassets/") }
    let hasProseName = proseNames.contains(Path.stem(of: path).asciiLowercased) && (suffix.isEmpty || suffix == "txt")
    return proseSuffixes.contains(suffix) || hasProseName || path == Manifest.baselineFileName
  }
}
