import AppShell
import CoreAssembly
import FeatureInterface

/// The whole app except its renderer and its platform: the core services, every feature, and the shell.
///
/// Make one with an `Environment`, call `lifecycle.start()`, and draw `coordinator.screen`.
@MainActor
public struct BankApplication {
  public let services: Services
  public let registry: FeatureRegistry
  public let coordinator: AppCoordinator
  public let lifecycle: Lifecycle

  /// This reads the vault, so keep other processes out of the data directory first, for example with a `FolderLock`.
  public init(_ environment: Environment, hint: AppCoordinator.Hint? = nil) throws(AssemblyError) {
    try self.init(services: Services(environment: environment), hint: hint)
  }

  public init(services: Services, hint: AppCoordinator.Hint? = nil) throws(AssemblyError) {
    let registry = try Self.makeRegistry(services: services)
    let coordinator = AppCoordinator(registry: registry, services: services, hint: hint)
    self.services = services
    self.registry = registry
    self.coordinator = coordinator
    services.featureFiles += registry.features.flatMap(\.files)
    lifecycle = Lifecycle(services) { [weak coordinator] in
      registry.features.feedsToSync(whileOn: coordinator?.features ?? [])
    }
  }

  /// Wires every feature, and writes nothing to disk.
  public static func makeRegistry(services: Services) throws(AssemblyError) -> FeatureRegistry {
    try FeatureRegistry(Wiring(services: services).features)
  }
}
