import LintelFiles
import LintelManifest
import LintelSupport

/// Which part of which module each path belongs to. The deepest claim above a path wins.
package struct Ownership: Sendable {
  private var claims: [String: Part] = [:]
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
        try claim(place, for: Part(module))
      }
      for place in module.sources ?? [] { foldersWithFileClaims.insert(Path.parent(of: place.path)) }
      if let tests = module.tests { try claim(tests, for: Part(module, isTestFolder: true)) }
    }
  }

  /// The part that a file belongs to, whether or not the file exists or is excluded.
  package func part(owning path: String) -> Part? { Path.lineage(of: path).lazy.compactMap { claims[$0] }.first }

  /// The part that starts at this path: a module's sources or tests, or a layer of the part around it.
  func part(startingAt path: String, within outer: Part?) -> Part? {
    if let claim = claims[path] {
      return claim.isTest || claim.module.sources == nil ? claim : layered(claim, at: path) ?? claim
    }
    return outer.flatMap { layered($0, at: path) }
  }

  /// The part for a file that a module's build names, unless the module's entry excludes it.
  func part(ofBuiltFile path: String, in module: Module) -> Part? {
    let excludes = moduleExcludes[module.id]
    guard excludes.isEmpty || !Path.lineage(of: path).contains(where: excludes.match) else { return nil }
    if let tests = module.tests, Path.isInside(path, tests.path) { return nil }
    return layered(Part(module), at: path) ?? Part(module)
  }

  func isClaimed(_ path: String) -> Bool { claims[path] != nil }
  func leadsToClaim(_ path: String) -> Bool { approaches.contains(path) }
  func hasFileClaims(in folder: String) -> Bool {
    !foldersWithFileClaims.isEmpty && foldersWithFileClaims.contains(folder)
  }
  func excludes(of part: Part?) -> [Glob] { part.map { moduleExcludes[$0.module.id] } ?? [] }

  private func layered(_ part: Part, at path: String) -> Part? {
    let layers = part.module.kind.layers
    guard !layers.isEmpty, !part.isTest, let inner = Path.relative(path, to: part.module.path) else { return nil }
    return layers.last { Path.isInside(inner, $0.path) }.map { Part(part.module, layer: $0) }
  }

  private mutating func claim(_ place: Place, for part: Part) throws {
    if let other = claims.updateValue(part, forKey: place.path) {
      throw Failure(
        "the path '\(Path.display(place.path))' already belongs to \(other.module.name)",
        remedy: "Give each module and each set of tests a folder of its own, or divide the folder with 'sources'.",
        at: place.location)
    }
    for folder in Path.lineage(of: place.path).dropFirst() {
      guard approaches.insert(folder).inserted else { break }
    }
  }
}
