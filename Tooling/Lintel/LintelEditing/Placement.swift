import LintelGeneration
import LintelManifest
import LintelSupport

/// Where the parts of a template go for one module.
struct Placement {
  private static let defaultParentFolder: String = "Modules"

  /// The module's folder, or the one that holds all the modules of its template.
  let sources: String
  let tests: String?
  /// The folder of the app's feature list, if modules of this kind are registered in it.
  let wiring: String?
  let owned: [OwnedFolder: String]

  /// The folders of an existing module.
  init(of module: Module, in manifest: Manifest) throws {
    let kind = module.kind
    let pattern = kind.scaffold.mainModule?.folder ?? ""
    let subfolder = try Template.fill(pattern, for: module.name, of: kind)
    let ancestors = Path.ancestors(of: module.path)
    let templateFolder = ancestors.first { Path.join($0, subfolder) == module.path }
    sources = templateFolder ?? module.path
    tests = module.tests?.path ?? manifest.module(named: module.name + "Tests")?.path
    wiring = Self.wiringFolder(for: kind, in: manifest)
    let ownedPaths = try Template.ownedFolders(of: module)
    owned = Dictionary(uniqueKeysWithValues: zip(kind.ownedFolders, ownedPaths))
  }

  /// The folders of a new module.
  init(forNew name: String, of kind: Kind, in manifest: Manifest) throws {
    let scaffold = kind.scaffold
    let fill = { (text: String) in try Template.fill(text, for: name, of: kind) }
    if let folder = scaffold.folder, folder.contains("{{") {
      sources = try fill(folder)
    } else {
      sources = Path.join(Self.parentFolder(for: kind, in: manifest), name)
    }
    let isSingleModule = scaffold.modules.isEmpty
    let defaultTests = isSingleModule ? "Tests/\(name)Tests" : Path.join(sources, "Tests")
    tests = try scaffold.tests.map(fill) ?? defaultTests
    wiring = Self.wiringFolder(for: kind, in: manifest)
    let ownedPaths = try kind.ownedFolders.map { try fill($0.path) }
    owned = Dictionary(uniqueKeysWithValues: zip(kind.ownedFolders, ownedPaths))
  }

  private static func wiringFolder(for kind: Kind, in manifest: Manifest) -> String? {
    guard let features = manifest.generation.features else { return nil }
    return features.kind === kind ? Path.parent(of: features.file) : nil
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
  ///
  /// - Parameter modules: The modules to follow. By default they are all.
  static func parentFolder(for kind: Kind, among modules: [Module]? = nil, in manifest: Manifest) -> String {
    if let pattern = kind.scaffold.folder {
      return Path.ancestors(of: pattern).first { !$0.contains("{{") } ?? ""
    }
    let peers = (modules ?? manifest.modules).filter {
      $0.kind === kind && $0.type != .test && kind.scaffold.isMainModule($0.name)
    }
    let parents = peers.map { module in
      var folder = (try? Placement(of: module, in: manifest).sources) ?? module.path
      // For `Features/Cards/Sources`, the new module belongs in `Features`.
      if Path.name(of: folder) == "Sources" { folder = Path.parent(of: folder) }
      return Path.parent(of: folder)
    }
    guard let firstParent = parents.first else { return defaultParentFolder }
    let common = Path.ancestors(of: firstParent).first { folder in
      parents.allSatisfy { Path.isInside($0, folder) }
    }
    return common ?? defaultParentFolder
  }
}
