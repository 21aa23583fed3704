import LintelGeneration
import LintelManifest
import LintelSupport

/// Where the parts of a template go for one module.
struct Placement {
  /// The module's folder, or the one that holds all the modules of its template.
  let sources: String
  let tests: String?
  /// The folder of the app's feature list, if modules of this kind are plugged into it.
  let wiring: String?
  let owned: [OwnedFolder: String]

  /// The places of a module that is declared.
  init(of module: Module, in manifest: Manifest) throws {
    let inner = try Template.fill(module.kind.scaffold.mainModule?.folder ?? "", for: module.name, of: module.kind)
    sources = Path.ancestors(of: module.path).first { Path.join($0, inner) == module.path } ?? module.path
    tests = module.tests?.path ?? manifest.module(named: module.name + "Tests")?.path
    wiring = Self.wiringFolder(for: module.kind, in: manifest)
    owned = Dictionary(uniqueKeysWithValues: zip(module.kind.ownedFolders, try Template.ownedFolders(of: module)))
  }

  /// The places of a new module.
  init(forNew name: String, of kind: Kind, in manifest: Manifest) throws {
    let scaffold = kind.scaffold
    let fill = { (text: String) in try Template.fill(text, for: name, of: kind) }
    if let folder = scaffold.folder, folder.contains("{{") {
      sources = try fill(folder)
    } else {
      sources = Path.join(Self.parentFolder(for: kind, in: manifest), name)
    }
    tests =
      try scaffold.tests.map(fill) ?? (scaffold.modules.isEmpty ? "Tests/\(name)Tests" : Path.join(sources, "Tests"))
    wiring = Self.wiringFolder(for: kind, in: manifest)
    owned = Dictionary(uniqueKeysWithValues: try kind.ownedFolders.map { ($0, try fill($0.path)) })
  }

  private static func wiringFolder(for kind: Kind, in manifest: Manifest) -> String? {
    manifest.generation.features.flatMap { $0.kind === kind ? Path.parent(of: $0.file) : nil }
  }

  func path(of file: Template.File) -> String? {
    let folder =
      switch file.destination {
      case .sources: sources
      case .tests: tests
      case .wiring: wiring
      case .owned(let folder): owned[folder]
      }
    return folder.map { Path.join($0, file.path) }
  }

  /// The folder for a new module: the one that its kind names, or else the one that holds the others of its kind.
  static func parentFolder(for kind: Kind, in manifest: Manifest) -> String {
    if let folder = kind.scaffold.folder { return Path.ancestors(of: folder).first { !$0.contains("{{") } ?? "" }
    // In `Features/Cards/Sources` it is `Cards` that stands beside the others.
    let parents = manifest.modules.filter {
      $0.kind === kind && $0.type != .test && kind.scaffold.isMainModule($0.name)
    }.map { module in
      let home = (try? Placement(of: module, in: manifest).sources) ?? module.path
      return Path.parent(of: Path.name(of: home) == "Sources" ? Path.parent(of: home) : home)
    }
    let shared = parents.first.flatMap {
      Path.ancestors(of: $0).first { folder in parents.allSatisfy { Path.isInside($0, folder) } }
    }
    return shared ?? "Modules"
  }
}
