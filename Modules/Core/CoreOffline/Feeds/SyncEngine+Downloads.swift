import CoreAPI
import CoreBackend
import Queries
import ServiceErrors

/// The download of a long history can take many minutes. It runs in turns, so that a balance does not wait for it.
extension SyncEngine {
  struct Downloads {
    /// The feeds that the current turn has left unfinished.
    var unfinished: [AnyFeed] = []
    /// The names of the feeds that a sync is finishing.
    var running: Set<String> = []
    /// The names of the feeds whose current download has had to start again.
    var restarted: Set<String> = []
    var isStopped: Bool = false
  }

  struct Turn {
    let failure: ServiceError?
    let unfinished: [AnyFeed]
  }

  /// Ends each long download after its current turn, so that the app can quit. The next launch goes on from there.
  public func stopDownloads() {
    downloads.isStopped = true
  }

  /// Whether it is a feed with a preview whose first copy, or whose copy after an expired cursor, is not yet whole.
  func awaitsDownload(_ feed: AnyFeed) -> Bool {
    guard feed.hasPreview else { return false }
    let progress = try? CachedFeed(name: feed.name, store: stores.cache()).progress()
    return progress?.isDownloading ?? true
  }

  /// Runs the work when no other sync does. During a download, that can be a long wait.
  func takeTurn(_ work: @MainActor () async -> ServiceError?) async -> Turn {
    if downloads.running.isEmpty { return await runInQueue(work) }
    return await BackgroundWork.longStep { await runInQueue(work) }
  }

  private func runInQueue(_ work: @MainActor () async -> ServiceError?) async -> Turn {
    await queue.run {
      let failure = await work()
      defer { downloads.unfinished = [] }
      return Turn(failure: failure, unfinished: downloads.unfinished)
    }
  }

  /// Takes turns until each feed is complete or has failed, and returns the last failure.
  func finishDownloads(of feeds: [AnyFeed], retry: APIRequest.RetryPolicy) async -> ServiceError? {
    let names = Set(feeds.map(\.name)).subtracting(downloads.running)
    downloads.running.formUnion(names)
    defer { downloads.running.subtract(names) }

    var waiting = feeds[...]
    var failure: ServiceError?
    while !waiting.isEmpty, failure.map(Self.fatalErrors.contains) != true {
      let next = Array(waiting.prefix(width))
      waiting = waiting.dropFirst(width)
      let turn = await takeTurn {
        guard !downloads.isStopped else { return .cancelled }
        // Another sync may have finished one meanwhile.
        return await pull(next.filter(awaitsDownload), startsWithPreview: false, retry: retry)
      }
      waiting += turn.unfinished
      failure = turn.failure ?? failure
    }
    return failure
  }
}
