import LintelManifest

/// The build plugins that the targets of the generated package use.
struct PackagePlugins {
  private let manifest: Manifest
  /// Those of `generate.package.plugins`.
  private let shared: [Generation.Plugin]
  /// The modules that the shared plugins are built from, which cannot wait for them.
  private var toolModules: Set<Module> = []

  init(_ package: Generation.Package, _ manifest: Manifest) {
    self.manifest = manifest
    shared = package.plugins
    var pending = shared.filter { $0.package == nil }.compactMap { manifest.module(named: $0.name) }
    while let module = pending.popLast() {
      guard toolModules.insert(module).inserted else { continue }
      pending += module.dependencies.map { manifest.modules[$0.module] }
    }
  }

  /// Whether any target uses a plugin.
  var isAnyUsed: Bool { !shared.isEmpty || manifest.modules.contains { !listed(by: $0).isEmpty } }

  /// The plugins among a module's dependencies.
  func listed(by module: Module) -> [String] {
    module.dependencies.map { manifest.modules[$0.module] }.filter { $0.type == .plugin }.map(\.name)
  }

  /// The items of `plugins:` for a module's sources.
  func usages(of module: Module) -> [String] {
    let takesShared = module.type != .plugin && !toolModules.contains(module)
    let own = listed(by: module).filter { name in !takesShared || !shared.contains { $0.name == name } }
    return own.map(SwiftSource.string) + (takesShared ? usagesOfTests : [])
  }

  /// The items of `plugins:` for a module's `tests` folder.
  var usagesOfTests: [String] {
    shared.map { plugin in
      let name = SwiftSource.string(plugin.name)
      return plugin.package.map { ".plugin(name: \(name), package: \(SwiftSource.string($0)))" } ?? name
    }
  }
}
