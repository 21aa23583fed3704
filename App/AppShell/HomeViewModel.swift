import CoreAssembly
import CoreAuth
import CoreOffline
import CorePlatform
import FeatureInterface
import Operations
import ScreenKit
import SessionModel

/// The home screen: the outbox, the tiles that features contribute, and the way to each feature.
@MainActor
final class HomeViewModel: ViewModel {
  let outbox: Scene
  let hasIntegrityWarning: Bool
  private unowned let app: AppCoordinator
  private var tilesByFeature: [String: [Scene]] = [:]

  init(_ app: AppCoordinator) {
    let operations = app.services.outbox
    self.app = app
    hasIntegrityWarning = !app.services.environment.platform.integrity.signals.isEmpty
    let useCase = PendingOperationsUseCase(operations: operations)
    let model = ActionViewModel(operations.pending, submit: useCase.execute)
    outbox = Scene(model, ShellView.outbox)
  }

  var features: [any Feature] { app.features }

  var tiles: [Scene] {
    features.flatMap { feature in
      if let known = tilesByFeature[feature.id] { return known }
      let tiles = feature.tiles.map { $0() }
      for tile in tiles { tile.model.appear(in: app) }
      tilesByFeature[feature.id] = tiles
      return tiles
    }
  }

  func appear(in host: any ScreenHost) {
    for scene in [outbox] + tiles { scene.model.appear(in: host) }
  }

  func close() {
    for scene in [outbox] + tilesByFeature.values.joined() { scene.model.close() }
  }

  func lock() { app.services.session.lock(because: .requested) }
}
