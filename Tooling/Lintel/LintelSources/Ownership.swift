import LintelFiles
import LintelManifest
import LintelSupport

/// Which part of which module each path belongs to. The deepest claim above a path wins.
package struct Ownership: Sendable {
  private var claims: [String: SourceScope] = [:]
  /// The folders above a claim, which are walked even where their other content is not.
  private var approaches: Set<String> = []
  /// The folders that directly hold a file which `sources` names.
  private var foldersWithFileClaims: Set<String> = []
  private var moduleExcludes: [[Glob]] = []
  let excludes: [Glob]

  /// No modules and no excludes.
  package init() { excludes = [] }

  package init(_ manifest: Manifest) throws {
    excludes = manifest.exclude
    moduleExcludes = manifest.modules.map { $0.exclude.map { Glob($0) } }
    claims.reserveCapacity(manifest.modules.count * 2)
    for module in manifest.modules {
      for place in module.sources ?? (module.claimsFolder ? [module.folder] : []) {
        try claim(place, for: SourceScope(module))
      }
      for place in module.sources ?? [] { foldersWithFileClaims.insert(Path.parent(of: place.path)) }
      if let tests = module.tests { try claim(tests, for: SourceScope(module, isTestFolder: true)) }
    }
  }

  /// The part that a file belongs to, whether or not the file exists or is excluded.
  package func scope(owning path: String) -> SourceScope? {
    Path.ancestors(of: path).lazy.compactMap { claims[$0] }.first
  }

  /// The part that starts at this path: a module's sources or tests, or a layer of the part around it.
  func scope(startingAt path: String, within outer: SourceScope?) -> SourceScope? {
    if let claim = claims[path] {
      return claim.isTest || claim.module.sources == nil ? claim : layered(claim, at: path) ?? claim
    }
    return outer.flatMap { layered($0, at: path) }
  }

  /// The part for a file that a module's build names, unless the module's entry excludes it.
  func scope(ofBuiltFile path: String, in module: Module) -> SourceScope? {
    let excludes = moduleExcludes[module.id]
    guard excludes.isEmpty || !Path.ancestors(of: path).contains(where: excludes.match) else { return nil }
    if let tests = module.tests, Path.isInside(path, tests.path) { return nil }
    return layered(SourceScope(module), at: path) ?? SourceScope(module)
  }

  func isClaimed(_ path: String) -> Bool { claims[path] != nil }
  func leadsToClaim(_ path: String) -> Bool { approaches.contains(path) }
  func hasFileClaims(in folder: String) -> Bool {
    !foldersWithFileClaims.isEmpty && foldersWithFileClaims.contains(folder)
  }
  func excludes(of scope: SourceScope?) -> [Glob] { scope.map { moduleExcludes[$0.module.id] } ?? [] }

  private func layered(_ scope: SourceScope, at path: String) -> SourceScope? {
    let layers = scope.module.kind.layers
    guard !layers.isEmpty, !scope.isTest, let inner = Path.relative(path, to: scope.module.path) else { return nil }
    return layers.last { Path.isInside(inner, $0.path) }.map { SourceScope(scope.module, layer: $0) }
  }

  private mutating func claim(_ place: DeclaredPath, for scope: SourceScope) throws {
    if let other = claims.updateValue(scope, forKey: place.path) {
      throw Failure(
        "the path '\(Path.display(place.path))' already belongs to \(other.module.name)",
        remedy: "Give each module and each set of tests a folder of its own, or divide the folder with 'sources'.",
        at: place.location)
    }
    for folder in Path.ancestors(of: place.path).dropFirst() {
      guard approaches.insert(folder).inserted else { break }
    }
  }
}
