import CoreBackend
import FeatureInterface

extension [any Feature] {
  /// The feeds of these features that one of the enabled ones owns or needs.
  /// A feed is therefore still synced while its owner is switched off, if another feature reads it.
  @MainActor
  func feedsToSync(whileOn enabled: [any Feature]) -> [AnyFeed] {
    let owned = enabled.flatMap(\.feeds).map(\.name)
    let wanted = Set(owned + enabled.flatMap(\.neededFeeds))
    return flatMap(\.feeds).filter { wanted.contains($0.name) }
  }
}
