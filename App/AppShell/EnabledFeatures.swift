import CoreOffline
import FeatureInterface

/// The registry as the flags stand now. They are read each time, so a feature that is switched off disappears without a
/// restart.
@MainActor
struct EnabledFeatures {
  let registry: FeatureRegistry
  let flags: FeatureFlags

  var all: [any Feature] { registry.features.filter { isOn($0.flag) } }

  /// A screen that belongs to no feature has no flag, and is always on.
  func isOn(_ flag: Flag?) -> Bool {
    guard let flag else { return true }
    return flags.value(of: flag.key) ?? flag.isOnByDefault
  }

  func contains(_ destination: Destination) -> Bool {
    guard let resolved = registry.resolve(destination) else { return false }
    return isOn(resolved.feature.flag)
  }
}
