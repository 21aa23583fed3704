import LintelManifest
import LintelSupport

/// The build plugins that the targets of the generated package use.
struct PackagePlugins {
  private let manifest: Manifest
  /// The plugins of `generate.package.plugins`, which apply to every target.
  private let shared: [Generation.Plugin]
  /// The modules that the shared plugins are built from. They cannot use those plugins, since that would be a cycle.
  private var toolModules: Set<Module> = []

  init(_ package: Generation.Package, _ manifest: Manifest) {
    self.manifest = manifest
    shared = package.plugins
    let local = shared.filter { $0.package == nil }
    var pending = local.compactMap { manifest.module(named: $0.name) }
    while let module = pending.popLast() {
      guard toolModules.insert(module).inserted else { continue }
      pending += module.dependencies.map { manifest.modules[$0.module] }
    }
  }

  /// Whether any target uses a plugin.
  var isAnyUsed: Bool {
    !shared.isEmpty || manifest.modules.contains { !listed(by: $0).isEmpty }
  }

  /// The plugins among a module's dependencies.
  func listed(by module: Module) -> [String] {
    let dependencies = module.dependencies.map { manifest.modules[$0.module] }
    return dependencies.filter { $0.type == .plugin }.map(\.name)
  }

  /// The items of `plugins:` for a module's sources.
  func usages(of module: Module) -> [String] {
    let takesShared = module.type != .plugin && !toolModules.contains(module)
    let listed = listed(by: module)
    guard takesShared else { return listed.map(\.swiftLiteral) }
    let own = listed.filter { name in !shared.contains { $0.name == name } }
    return own.map(\.swiftLiteral) + usagesOfTests
  }

  /// The items of `plugins:` for a module's `tests` folder.
  var usagesOfTests: [String] {
    shared.map { plugin in
      let name = plugin.name.swiftLiteral
      guard let package = plugin.package else { return name }
      return ".plugin(name: \(name), package: \(package.swiftLiteral))"
    }
  }
}
