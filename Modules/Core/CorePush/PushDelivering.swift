import CoreNetworking
import Foundation
import SharedKernel

/// A push. It carries only the names of what has changed, and so can only start a sync.
public struct Push: Decodable, Sendable {
  public let feeds: Set<String>
  let cursor: String
}

@MainActor
public protocol PushDelivering {
  /// Marks the moment from which changes are told.
  func subscribe() async
  /// Waits for the next push. Nil if there was none for a while.
  func next() async -> Push?
}

/// Asks the bank, which holds the request open until something changes.
@MainActor
public final class LongPoll: PushDelivering {
  private static let wait: Int = 25

  private let client: APIClient
  private let time: any TimeSource
  private var cursor: String?
  private var failures: Int = 0

  public init(client: APIClient, time: any TimeSource) {
    self.client = client
    self.time = time
  }

  public func subscribe() async {
    cursor = (try? await client.reply(to: APIRequest("GET", ["events"], owner: .background), as: Push.self))?.cursor
  }

  public func next() async -> Push? {
    var query = ["wait": String(Self.wait)]
    query["cursor"] = cursor
    var request = APIRequest("GET", ["events"], query: query, owner: .caller)
    request.timeout += TimeInterval(Self.wait)
    guard let push: Push = try? await client.reply(to: request) else {
      failures = min(failures + 1, 4)
      await time.sleep(seconds: TimeInterval(1 << failures) / 2)
      return nil
    }
    (cursor, failures) = (push.cursor, 0)
    return push.feeds.isEmpty ? nil : push
  }
}
