import CorePlatform
import Foundation
import Primitives

/// Delivers pushes by asking the bank, which holds each request open until something changes.
@MainActor
public final class LongPoll: PushDelivering {
  private struct Reply: Decodable {
    let feeds: Set<String>
    let cursor: String
  }

  private static let waitSeconds: Int = 25
  /// The pause after a failure doubles up to eight seconds.
  private static let maximumCountedFailures: Int = 4

  private let client: APIClient
  private let time: any TimeSource
  private var cursor: String?
  private var failures: Int = 0

  public init(client: APIClient, time: any TimeSource) {
    self.client = client
    self.time = time
  }

  /// If the bank cannot be reached, the first poll that it answers gives the cursor.
  public func subscribe() async {
    let request = APIRequest("GET", ["events"], retry: .background)
    let reply = try? await client.reply(to: request, as: Reply.self)
    cursor = reply?.cursor
  }

  public func next() async -> Push? {
    var query = ["wait": String(Self.waitSeconds)]
    query["cursor"] = cursor
    var request = APIRequest("GET", ["events"], query: query, retry: .never)
    request.timeout += TimeInterval(Self.waitSeconds)

    guard let reply = try? await client.reply(to: request, as: Reply.self) else {
      failures = min(failures + 1, Self.maximumCountedFailures)
      await time.sleep(seconds: TimeInterval(1 << failures) / 2)
      return nil
    }
    cursor = reply.cursor
    failures = 0
    return reply.feeds.isEmpty ? nil : Push(feeds: reply.feeds)
  }
}
