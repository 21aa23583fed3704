import LintelFiles
import LintelManifest
import LintelSupport

/// Maps each path to the scope that owns it. A scope claims the paths that modules.yaml gives it, and the deepest claim
/// above a path wins.
package struct Ownership: Sendable {
  private var claims: [String: SourceScope] = [:]
  /// The folders above a claim, which are walked even where their other content is not.
  private var foldersAboveClaims: Set<String> = []
  /// The folders that directly hold a file which `sources` names.
  private var foldersWithFileClaims: Set<String> = []
  /// For each host, the folder module at each of its paths. The walk ignores these, and gives their files to the host.
  private var folderClaims: [Module: [String: Module]] = [:]
  private var moduleExcludes: [[Glob]] = []
  let excludes: [Glob]

  /// No modules and no excludes.
  package init() { excludes = [] }

  package init(_ manifest: Manifest) throws {
    excludes = manifest.exclude
    moduleExcludes = manifest.modules.map { $0.exclude.map { Glob($0) } }
    claims.reserveCapacity(manifest.modules.count * 2)
    for module in manifest.modules {
      let sources = module.sources ?? (module.claimsFolder ? [module.folder] : [])
      guard !module.isFolder else {
        for declared in module.sources ?? [module.folder] { try claim(declared, forFolder: module) }
        continue
      }
      for declared in sources { try claim(declared, for: SourceScope(module)) }
      for declared in module.sources ?? [] {
        foldersWithFileClaims.insert(Path.parent(of: declared.path))
      }
      if let tests = module.tests {
        try claim(tests, for: SourceScope(module, isTestFolder: true))
      }
    }
  }

  /// The scope that a file belongs to, whether or not the file exists or is excluded.
  package func scope(owning path: String) -> SourceScope? {
    let claim = Path.ancestors(of: path).lazy.compactMap { claims[$0] }.first
    guard !folderClaims.isEmpty, claim?.isTestFolder != true else { return claim }
    let hosts = claim.map { [$0.module] } ?? folderClaims.keys.sorted(on: \.id)
    return hosts.lazy.compactMap { folderScope(of: path, in: $0) }.first ?? claim
  }

  /// The scope of a host's file, if it lies in one of the host's folder modules. The deepest of those wins.
  func folderScope(of path: String, in host: Module) -> SourceScope? {
    guard let folders = folderClaims[host] else { return nil }
    for ancestor in Path.ancestors(of: path) {
      guard let folder = folders[ancestor], !isExcluded(path, from: folder) else { continue }
      return layerScope(SourceScope(folder), at: path) ?? SourceScope(folder)
    }
    return nil
  }

  /// The scope that starts at this path: a module's sources or tests, or a layer of the scope around it.
  func scope(startingAt path: String, within outer: SourceScope?) -> SourceScope? {
    if let claim = claims[path] {
      if claim.isTest || claim.module.sources == nil { return claim }
      return layerScope(claim, at: path) ?? claim
    }
    return outer.flatMap { layerScope($0, at: path) }
  }

  /// The scope of a file that a module's build names, unless the module's entry excludes it.
  func scope(ofBuiltFile path: String, in module: Module) -> SourceScope? {
    if isExcluded(path, from: module) { return nil }
    if let tests = module.tests, Path.isInside(path, tests.path) { return nil }
    return layerScope(SourceScope(module), at: path) ?? SourceScope(module)
  }

  func isClaimed(_ path: String) -> Bool { claims[path] != nil }
  func leadsToClaim(_ path: String) -> Bool { foldersAboveClaims.contains(path) }
  func hasFileClaims(in folder: String) -> Bool {
    !foldersWithFileClaims.isEmpty && foldersWithFileClaims.contains(folder)
  }
  func excludes(of scope: SourceScope?) -> [Glob] {
    scope.map { moduleExcludes[$0.module.id] } ?? []
  }

  private func isExcluded(_ path: String, from module: Module) -> Bool {
    let excludes = moduleExcludes[module.id]
    return !excludes.isEmpty && Path.ancestors(of: path).contains(where: excludes.match)
  }

  private func layerScope(_ scope: SourceScope, at path: String) -> SourceScope? {
    let layers = scope.module.kind.layers
    guard !layers.isEmpty, !scope.isTest else { return nil }
    guard let inner = Path.relative(path, to: scope.module.path) else { return nil }
    let layer = layers.last { Path.isInside(inner, $0.path) }
    return layer.map { SourceScope(scope.module, layer: $0) }
  }

  private mutating func claim(_ declared: DeclaredPath, forFolder folder: Module) throws {
    let other = folderClaims[folder.host, default: [:]].updateValue(folder, forKey: declared.path)
    if let other { throw Self.failure(claiming: declared, of: other) }
  }

  private static func failure(claiming declared: DeclaredPath, of other: Module) -> Failure {
    Failure(
      "the path '\(Path.display(declared.path))' already belongs to \(other.name)",
      remedy: "Give each module and each set of tests a folder of its own, or divide the folder with 'sources'.",
      at: declared.location)
  }

  private mutating func claim(_ declared: DeclaredPath, for scope: SourceScope) throws {
    if let other = claims.updateValue(scope, forKey: declared.path) {
      throw Self.failure(claiming: declared, of: other.module)
    }
    for folder in Path.ancestors(of: declared.path).dropFirst() {
      guard foldersAboveClaims.insert(folder).inserted else { break }
    }
  }
}
