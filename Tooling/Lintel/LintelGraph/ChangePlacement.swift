import LintelBuilds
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
  /// For a build file whose change was narrowed down, the scopes that the change is to.
  private var redefinedScopes: [String: [SourceScope]] = [:]
  private let bundles: XcodeBundles
  private let mentions: BuildMentions
  private let quotedNames: QuotedFileNames
  private let usesCocoaPods: Bool
  /// The modules and tests whose build file was not read.
  private let scopesOfUnknownBuild: [SourceScope]

  /// - Parameter earlierContent: What a changed file held before, or nil if it is new.
  init(
    of changes: [String],
    in manifest: Manifest,
    tree: SourceTree,
    earlierContent: (String) throws -> [UInt8]?
  ) throws {
    self.manifest = manifest
    ownership = try Ownership(manifest)
    index = tree.index
    bundles = XcodeBundles(manifest, index: index)
    let buildFiles = DefiningFile.all(in: manifest, packageManifests: tree.packageManifests)
    let defined = Set(buildFiles.flatMap(\.scopes).map(\.module))
    scopesOfUnknownBuild = manifest.targets.filter { !defined.contains($0) }.map { SourceScope($0) }
    // Most changes are to Swift files only, and then no build file is read again.
    let isAllSwift = changes.allSatisfy { $0.hasSuffix(".swift") && UnbuiltFile($0) == nil }
    mentions = BuildMentions(of: isAllSwift ? [] : buildFiles, in: index)
    let unbuiltNames = changes.filter { UnbuiltFile($0) != nil }.map(Path.name)
    quotedNames = try QuotedFileNames(Set(unbuiltNames), inTestsOf: tree)
    usesCocoaPods = !isAllSwift && !tree.index.paths(named: { $0 == "Podfile" }).isEmpty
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
    for link in tree.links { follow(link.path, for: [link.scope]) }
    let walkedLinks = Set(tree.links.map(\.path))
    let otherLinks = try isAllSwift ? index.links : index.linksIncludingBundles()
    for link in otherLinks {
      let owner = walkedLinks.contains(link) ? nil : ownership.scope(owning: link)
      follow(link, for: builders(of: link) + scopesInside(link) + [owner].compactMap { $0 })
    }
    try compare(buildFiles, after: Set(changes), earlierContent: earlierContent)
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
    let isKnownConfig = isConfigFileOfATarget(path)
    if Self.affectsEveryTarget(path), !isKnownConfig {
      return .everything(reason: "\(path) changed, and any target may use it")
    }
    let linking = ancestors.flatMap { linkingScopes[$0, default: []] }
    if let redefined = redefinedScopes[path] { return effect(on: named + linking + redefined) }
    if isKnownConfig {
      let readers = inputs[path, default: []] + mentions.scopes(naming: path) + scopesOfUnknownBuild
      return effect(on: named + linking + readers)
    }
    if inputs[path] == nil {
      if bundles.isDerived(path) { return effect(on: named) }
      // A project can compile files from anywhere, and pin packages for any module.
      if XcodeBundles.bundle(holding: path) != nil { return Self.effectOfStray(path) }
    }
    // A submodule is one path to git, and a folder to the modules inside it.
    let inside = scopesInside(path)
    let owner = ownership.scope(owning: path).map { [$0] } ?? []
    let configured = scopesOfPackage(configuredBy: path)
    let scopes = named + inside + owner + builders(of: path) + linking + configured
    guard let kind = UnbuiltFile(path), kind != .gems || !usesCocoaPods else {
      guard !scopes.isEmpty else { return Self.effectOfStray(path) }
      return effect(on: scopes + (path.hasSuffix(".swift") ? [] : mentions.scopes(naming: path)))
    }
    return effect(on: scopes + scopesReading(path, of: kind))
  }

  /// Whether it is an xcconfig that some target's settings are based on, directly or through an include.
  private func isConfigFileOfATarget(_ path: String) -> Bool {
    guard path.hasSuffix(".xcconfig") else { return false }
    let systems: [BuildSystem?] = [.xcode, .xcodegen, .tuist]
    return inputs[path, default: []].contains { systems.contains($0.module.build?.system) }
  }

  private func effect(on scopes: [SourceScope]) -> Effect {
    scopes.isEmpty ? .nothing : .scopes(scopes + scopesWithBrokenLinks)
  }

  private static func effectOfStray(_ path: String) -> Effect {
    .everything(reason: "\(path) changed, and it is in no module")
  }

  /// The modules and tests that use a file of a kind that few builds do.
  private func scopesReading(_ path: String, of kind: UnbuiltFile) -> [SourceScope] {
    let name = Path.name(of: path)
    let naming = mentions.scopes(naming: path) + mentions.scopes(withWord: name) + quotedNames.scopes(quoting: name)
    guard case .linterSettings(let tool) = kind else { return naming }
    return naming + mentions.scopes(running: tool)
  }

  /// Finds the targets whose definitions differ, for each build file that has changed.
  private mutating func compare(
    _ buildFiles: [DefiningFile],
    after changes: Set<String>,
    earlierContent: (String) throws -> [UInt8]?
  ) throws {
    var comparedModules: [String: Set<Module>] = [:]
    for file in buildFiles {
      guard let comparison = try file.compare(after: changes, in: index, earlierContent: earlierContent) else {
        continue
      }
      for path in comparison.paths {
        redefinedScopes[path, default: []] += comparison.changedScopes
        comparedModules[path, default: []].formUnion(file.scopes.map(\.module))
      }
    }
    // Other modules may be built from the file too, as when a BUILD file lists their data.
    for (path, compared) in comparedModules {
      redefinedScopes[path, default: []] += inputs[path, default: []].filter { !compared.contains($0.module) }
    }
  }

  /// The discovered modules that compile a file or name it, or else those that are built from a folder above it.
  private func builders(of path: String) -> [SourceScope] {
    if let compiling = compilers[path] { return compiling + inputs[path, default: []] }
    return Path.ancestors(of: path).flatMap { inputs[$0, default: []] }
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
}
