import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

extension ProgramGraph {
  /// The modules whose public API other repositories can use.
  package func publishedModules() throws -> Set<Module> {
    let modules = repository.manifest.modules
    let unreadPackage = try unreadRootPackage()
    var pending = modules.filter { $0.hasPublicAPI != false && isProduct($0, unreadPackage: unreadPackage) }
    var published: Set<Module> = []
    while let module = pending.popLast() {
      guard module.type == .library, published.insert(module).inserted else { continue }
      pending += module.dependencies.map { modules[$0.module] }
      pending += moduleGraph.edges[module.id].map(\.target)
    }
    for module in modules where module.hasPublicAPI == true {
      published.insert(module)
      published.formUnion(moduleGraph.reExports(of: module).compactMap(\.origin.target))
    }
    published.formUnion(namesakesOfGuessedImports())
    let withFolders = modules.filter { published.contains($0) || published.contains($0.host) }
    return Set(withFolders.filter { $0.hasPublicAPI ?? $0.host.hasPublicAPI ?? true })
  }

  /// Where several modules have one name and an importer does not say which it means, the graph has only one of them.
  private func namesakesOfGuessedImports() -> [Module] {
    let libraries = repository.manifest.modules.filter { $0.type == .library && !$0.isFolder }
    let byName = Dictionary(grouping: libraries, by: \.importName)
    let guesses = moduleGraph.edges.joined().filter { edge in
      // An Xcode project may list a product by its name alone.
      let isListedByName = edge.source.host.build?.listedProducts.contains(edge.target.name) == true
      return !edge.target.isFolder && (edge.declaration == nil || isListedByName)
    }
    return guesses.map(\.target).unique().flatMap { target in
      // Targets of one folder, such as one for each platform, share their files and so their uses.
      byName[target.importName, default: []].filter { $0.path != target.path }
    }
  }

  private func isProduct(_ module: Module, unreadPackage: [UInt8]) -> Bool {
    guard module.type == .library, !module.isFolder else { return false }
    if module.packaging?.isProduct == true { return true }
    if let build = module.build {
      if build.system == .swiftpm { return build.isProduct && build.project.isEmpty }
      if build.system == .cocoapods, Path.parent(of: build.project).isEmpty { return true }
    }
    if unreadPackage.mentions("\"\(module.targetName)\"") { return true }
    return Files.exists(Path.join(repository.root, module.targetName + ".podspec"))
  }

  /// The Package.swift at the root, if it has a library and the modules come from elsewhere. Otherwise it is empty.
  private func unreadRootPackage() throws -> [UInt8] {
    let name = "Package.swift"
    let path = Path.join(repository.root, name)
    guard repository.manifest.generation.package == nil, Files.exists(path) else { return [] }
    guard !repository.manifest.modules.contains(where: { $0.buildFile?.file == name }) else { return [] }
    let bytes = try Files.read(path, shownAs: name)
    return bytes.mentions(".library(") ? bytes : []
  }
}
