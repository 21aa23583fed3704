import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Finds the modules and tests that a changed file affects. When that is unclear, the file affects everything.
struct ChangePlacement {
  enum Effect {
    case nothing
    case scopes([SourceScope])
    case everything(reason: String)
  }

  private static let proseSuffixes: Set<String> = ["md", "markdown", "mdx", "rst", "adoc"]
  private static let proseNames: Set<String> = [
    "readme", "license", "licence", "copying", "notice", "authors", "changelog", "codeowners",
  ]
  private static let pictureSuffixes: Set<String> = ["png", "jpg", "jpeg", "gif", "svg", "webp", "heic"]
  /// The extensions of settings files that any target can include, wherever they are.
  private static let sharedSettingSuffixes: Set<String> = ["xcconfig", "bzl"]

  /// Files that decide how every target is built, wherever they are.
  private static let sharedNames: Set<String> = [
    "Podfile", "Podfile.lock", "Cartfile", "Cartfile.resolved", "MODULE.bazel", "WORKSPACE", ".bazelrc",
  ]
  private static let buildFileNames: Set<String> = ["BUILD", "BUILD.bazel", "Project.swift", "project.yml"]

  private let manifest: Manifest
  private let index: FileIndex
  private let ownership: Ownership
  /// For a file or folder, the scopes that have a symbolic link to it.
  private var linkingScopes: [String: [SourceScope]] = [:]
  /// For a file or folder, the discovered modules that are built from it.
  private var inputs: [String: [SourceScope]] = [:]
  /// For each source file, the discovered modules that compile it.
  private var compilers: [String: [SourceScope]] = [:]
  /// For each folder, the scopes that have something inside it, by module id.
  private var scopesByFolder: [String: [Int: SourceScope]] = [:]
  /// A broken link's destination is unknown, so any change elsewhere may be the deletion that broke it.
  private var scopesWithBrokenLinks: [SourceScope] = []

  init(_ manifest: Manifest, tree: SourceTree) throws {
    self.manifest = manifest
    ownership = try Ownership(manifest)
    index = tree.index
    for module in manifest.modules {
      let sources = SourceScope(module)
      registerFolders(module.path, for: [sources])
      if let tests = module.tests {
        registerFolders(tests.path, for: [SourceScope(module, isTestFolder: true)])
      }
      for file in module.build?.files ?? [] {
        compilers[file, default: []].append(sources)
      }
      for input in module.build?.inputs ?? [] {
        inputs[input, default: []].append(sources)
      }
      if module.isDiscovered, !module.path.isEmpty {
        inputs[module.path, default: []].append(sources)
      }
    }
    let builtPaths = compilers.merging(inputs, uniquingKeysWith: +)
    for (path, scopes) in builtPaths { registerFolders(path, for: scopes) }
    let discoveredLinks = manifest.discovery.isEmpty ? [] : index.links
    for link in tree.links { follow(link.path, for: [link.scope]) }
    for link in discoveredLinks {
      follow(link, for: builders(of: link) + scopesInside(link))
    }
  }

  func effect(of path: String) -> Effect {
    if path == Manifest.fileName { return .everything(reason: "\(path) changed") }
    let ancestors = Array(Path.ancestors(of: path))
    let readers = manifest.modules.filter { ancestors.contains(where: $0.inputs.match) }
    let named = readers.map { SourceScope($0) }
    if ancestors.contains(where: manifest.affectedIgnore.match) {
      return named.isEmpty ? .nothing : .scopes(named)
    }
    if Self.isBuildFile(path), index.kind(at: path) == nil {
      return .everything(reason: "\(path) is gone, and so are its targets")
    }
    if Self.affectsEveryTarget(path) {
      return .everything(reason: "\(path) changed, and any target may use it")
    }
    // A submodule is one path to git, and a folder to the modules inside it.
    let inside = scopesInside(path)
    let owner = ownership.scope(owning: path).map { [$0] } ?? []
    let built = builders(of: path)
    let linking = ancestors.flatMap { linkingScopes[$0, default: []] }
    let configured = scopesOfPackage(configuredBy: path)
    let scopes = named + inside + owner + built + linking + configured
    let isUnreadProject = inputs[path] == nil && ancestors.contains(where: Self.isXcodeBundle)
    if isUnreadProject || (scopes.isEmpty && !Self.isDocumentation(path)) {
      return .everything(reason: "\(path) changed, and it is in no module")
    }
    return scopes.isEmpty ? .nothing : .scopes(scopes + scopesWithBrokenLinks)
  }

  /// The discovered modules that compile a file, or else those that are built from it or from a folder above it.
  private func builders(of path: String) -> [SourceScope] {
    compilers[path] ?? Path.ancestors(of: path).flatMap { inputs[$0, default: []] }
  }

  private func scopesInside(_ folder: String) -> [SourceScope] {
    Array(scopesByFolder[folder, default: [:]].values)
  }

  /// Git reports a change at a link's destination, but the file is built where the link is.
  private mutating func follow(_ link: String, for scopes: [SourceScope]) {
    guard let destination = Files.realPath(Path.join(index.root, link)) else {
      scopesWithBrokenLinks += scopes
      return
    }
    let path = Path.relativePath(from: index.root, to: destination)
    linkingScopes[path, default: []] += scopes
    registerFolders(path, for: scopes)
  }

  /// The targets of a package lie below its manifest.
  private func scopesOfPackage(configuredBy path: String) -> [SourceScope] {
    let name = Path.name(of: path)
    guard isPackageManifest(name) || name == "Package.resolved" else { return [] }
    let folder = Path.parent(of: path)
    let targets = manifest.modules.filter { Path.isInside($0.path, folder) }
    return targets.map { SourceScope($0) }
  }

  private mutating func registerFolders(_ path: String, for scopes: [SourceScope]) {
    for folder in Path.ancestors(of: path).dropFirst() {
      // A module's sources take the place of its tests here, since the tests run whenever the sources change.
      for scope in scopes where scopesByFolder[folder]?[scope.module.id]?.isTestFolder != false {
        scopesByFolder[folder, default: [:]][scope.module.id] = scope
      }
    }
  }

  private static func isBuildFile(_ path: String) -> Bool {
    let name = Path.name(of: path)
    if buildFileNames.contains(name) { return true }
    return name.contains(".podspec") || isPackageManifest(name)
  }

  private static func affectsEveryTarget(_ path: String) -> Bool {
    sharedSettingSuffixes.contains(Path.fileExtension(of: path))
      || sharedNames.contains(Path.name(of: path))
  }

  /// A project can compile files from anywhere, and pin packages for any module.
  private static func isXcodeBundle(_ path: String) -> Bool {
    path.hasSuffix(".xcodeproj") || path.hasSuffix(".xcworkspace")
  }

  private static func isDocumentation(_ path: String) -> Bool {
    let suffix = Path.fileExtension(of: path).asciiLowercased
    if pictureSuffixes.contains(suffix) { return !path.contains(".xcassets/") }
    if proseSuffixes.contains(suffix) || path == Manifest.baselineFileName { return true }
    let isPlainText = suffix.isEmpty || suffix == "txt"
    return isPlainText && proseNames.contains(Path.stem(of: path).asciiLowercased)
  }
}
