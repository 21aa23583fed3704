import LintelGeneration
import LintelManifest
import LintelSupport

/// Where the parts of a template go for one module.
struct Placement {
  let sources: String
  let tests: String?
  /// The folder of the app's feature list, if modules of this kind are plugged into it.
  let wiring: String?

  /// The places of a module that is declared.
  init(of module: Module, in manifest: Manifest) {
    sources = module.path
    tests = module.tests?.path
    wiring = manifest.generation.features.flatMap { $0.kind === module.kind ? Path.parent(of: $0.file) : nil }
  }

  func path(of file: Template.File) -> String? {
    let folder =
      switch file.destination {
      case .sources: sources
      case .tests: tests
      case .wiring: wiring
      }
    return folder.map { Path.join($0, file.path) }
  }

  /// The folder for a new module: the one that its kind names, or else the one that holds the others of its kind.
  static func parentFolder(for kind: Kind, in manifest: Manifest) -> String {
    if let folder = kind.scaffold.folder { return folder }
    // In `Features/Cards/Sources` it is `Cards` that stands beside the others.
    let parents = manifest.modules.filter { $0.kind === kind && $0.type != .test }.map { module in
      Path.parent(of: Path.name(of: module.path) == "Sources" ? Path.parent(of: module.path) : module.path)
    }
    let shared = parents.first.flatMap {
      Path.lineage(of: $0).first { folder in parents.allSatisfy { Path.isInside($0, folder) } }
    }
    return shared ?? "Modules"
  }
}
