import CoreBackend

/// What the running app knows about feeds that may be behind the bank. It is in memory, so a full disk cannot lose it.
struct FeedFreshness {
  /// The feeds that a write of unknown outcome may have changed, or still may.
  var feedsInDoubt: Set<String> = []
  /// The feeds that have been fetched since the app was last locked or offline, and so could have missed a push.
  var confirmedFeeds: Set<String> = []
  /// The parent of each child feed, by the child's name. Nil until it is needed, and again once a parent was fetched.
  var parents: [String: AnyFeed]?
  /// How many changes have been noted. A fetch remembers the count at which it began.
  private(set) var changeCount: Int = 0
  /// For each feed with a change that has not been fetched, the count at its latest change.
  private var unfetchedChanges: [String: Int] = [:]

  func hasUnfetchedChange(_ name: String) -> Bool {
    unfetchedChanges[name] != nil
  }

  mutating func noteChange(of name: String) {
    changeCount += 1
    unfetchedChanges[name] = changeCount
  }

  /// A fetch that began before a change may lack it, even if it ends afterwards.
  mutating func noteFetch(of name: String, begunAt count: Int) {
    confirmedFeeds.insert(name)
    guard let change = unfetchedChanges[name], change <= count else { return }
    unfetchedChanges[name] = nil
  }
}
