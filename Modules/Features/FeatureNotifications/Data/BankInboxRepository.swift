import CoreBackend
import Foundation
import SharedKernel

enum InboxOperation: String {
  case read = "notifications.read"
  case prefer = "notifications.prefer"
}

struct BankInboxRepository: InboxRepository {
  private struct Choice: Codable {
    let isOn: Bool
    let changedAt: Date
  }

  static let feeds: [AnyFeed] = [itemFeed.any, preferenceFeed.any]
  private static let itemFeed: Feed<InboxItem> = Feed("notifications", freshness: .minutes(5))
  private static let preferenceFeed: Feed<AlertPreference> = Feed("alert-preferences", freshness: .minutes(60))

  let backend: Backend

  var items: LiveQuery<[InboxItem]> {
    backend.list(Self.itemFeed).overlaid(with: backend.edits(InboxOperation.read, as: Nothing.self)) { item, _ in
      item.isRead = true
    }.map { $0.reversed() }
  }

  var preferences: LiveQuery<[AlertPreference]> {
    backend.list(Self.preferenceFeed).overlaid(with: backend.edits(InboxOperation.prefer, as: Choice.self)) {
      $0.isOn = $1.body.isOn
    }
  }

  func markRead(_ item: InboxItem) -> Submission<Nothing> {
    backend.submission(
      Write(InboxOperation.read, "PUT", [Self.itemFeed.name, item.id, "read"]).queued(in: Self.itemFeed.name))
  }

  func set(_ topic: String, isOn: Bool, at instant: Date) -> Submission<Nothing> {
    backend.submission(
      Write(
        InboxOperation.prefer, "PUT", [Self.preferenceFeed.name, topic], body: Choice(isOn: isOn, changedAt: instant)
      ).queued(in: Self.preferenceFeed.name))
  }
}
