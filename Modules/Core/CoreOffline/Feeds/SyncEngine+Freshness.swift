import CoreBackend
import Queries
import ServiceErrors

/// Keeps a copy that may be behind the bank from passing as fresh.
extension SyncEngine {
  /// Each of these feeds is outdated from now until a fetch that begins later has ended. Its screens are told at once.
  package func noteChange(of names: Set<String>) {
    let newlyChanged = names.filter { !freshness.hasUnfetchedChange($0) }
    for name in names {
      freshness.noteChange(of: name)
    }
    signalScreens(of: newlyChanged)
  }

  func setFeedsInDoubt(_ names: Set<String>) {
    let changed = names.symmetricDifference(freshness.feedsInDoubt)
    freshness.feedsInDoubt = names
    signalScreens(of: changed)
  }

  /// A child is in doubt with its parent, since a write names only the parent.
  func isInDoubt(_ name: String) -> Bool {
    guard !freshness.feedsInDoubt.isEmpty else { return false }
    let names = [name, parent(of: name)?.name].compactMap(\.self)
    return !freshness.feedsInDoubt.isDisjoint(with: names)
  }

  /// The copy as a screen gets it. Until an outdated parent has been fetched, any of its children may have changed.
  func addingFreshness<Value>(to cached: Cached<Value>, of name: String) -> Cached<Value> {
    Cached(
      cached.value,
      fetchedAt: cached.fetchedAt,
      isOutdated: cached.isOutdated || outdatedParent(of: name) != nil,
      isInDoubt: isInDoubt(name)
    )
  }

  func refreshWithParent(_ feed: AnyFeed, _ urgency: Refresh) async -> ServiceError? {
    if let parent = outdatedParent(of: feed.name), let failure = await refresh(parent, urgency) { return failure }
    return await refresh(feed, urgency)
  }

  private func outdatedParent(of name: String) -> AnyFeed? {
    guard let parent = parent(of: name), isOutdated(parent.name) else { return nil }
    return parent
  }

  private func parent(of name: String) -> AnyFeed? {
    if let parents = freshness.parents { return parents[name] }
    // A locked app cannot read the parents, and must not remember that there are none.
    guard (try? stores.cache()) != nil else { return nil }
    var parents: [String: AnyFeed] = [:]
    for feed in declared() {
      for child in children(of: feed) {
        parents[child.name] = feed
      }
    }
    freshness.parents = parents
    return parents[name]
  }

  private func signalScreens(of names: Set<String>) {
    for name in names.sorted() {
      signal(for: name).send()
    }
  }
}
