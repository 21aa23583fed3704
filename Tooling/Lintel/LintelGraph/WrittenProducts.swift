import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport

/// The outside products that a hand-kept Package.swift gives to modules that modules.yaml lists without them.
struct WrittenProducts {
  private let repository: Repository
  /// By folder. Nil where there is no manifest.
  private var outlines: [String: PackageOutline?] = [:]

  init(in repository: Repository) { self.repository = repository }

  mutating func products(of module: Module, forTests: Bool = false) -> [String] {
    let manifest = repository.manifest
    guard !module.isDiscovered, manifest.generation.package == nil else { return [] }
    let name = forTests ? module.testTargetName : module.targetName
    for folder in Path.ancestors(of: module.path) {
      guard let outline = outline(in: folder) else { continue }
      return outline.products(usedBy: name).filter { manifest.module(named: $0) == nil }
    }
    return []
  }

  private mutating func outline(in folder: String) -> PackageOutline? {
    if let known = outlines[folder] { return known }
    let path = Path.join(folder, "Package.swift")
    let file = try? TextFile(reading: path, in: repository.root)
    let outline = file.map { PackageOutline($0.text, file: path) }
    outlines[folder] = outline
    return outline
  }
}
