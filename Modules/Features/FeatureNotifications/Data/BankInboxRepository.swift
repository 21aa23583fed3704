import BankKernel
import CoreBackend
import Foundation

/// Both writes are queued while the device is offline, and show at once.
struct BankInboxRepository: InboxRepository {
  static let feeds: [AnyFeed] = [itemFeed.any, preferenceFeed.any]
  private static let itemFeed: Feed<API.Notification> = Feed("notifications", freshness: .minutes(5))
  private static let preferenceFeed: Feed<API.AlertPreference> = Feed("alert-preferences", freshness: .minutes(60))

  let backend: Backend

  var items: LiveQuery<[InboxItem]> {
    let cached = backend.list(Self.itemFeed).map { $0.reversed().map(InboxItem.init) }
    let readMarks = backend.edits(InboxOperation.read, as: Nothing.self)
    return cached.overlaid(with: readMarks) { item, _ in
      item.isRead = true
    }
  }

  var preferences: LiveQuery<[AlertPreference]> {
    let cached = backend.list(Self.preferenceFeed).map { $0.map(AlertPreference.init) }
    let choices = backend.edits(InboxOperation.prefer, as: API.SetAlertPreferenceRequest.self)
    return cached.overlaid(with: choices) { preference, choice in
      preference.isOn = choice.body.isOn
    }
  }

  func markRead(_ item: InboxItem) -> Submission<Nothing> {
    let feed = Self.itemFeed.name
    let write = Write<Nothing>(InboxOperation.read, "PUT", [feed, item.id, "read"])
    return backend.submission(write.changing(feed).queued(in: feed))
  }

  func save(_ preference: AlertPreference) -> Submission<Nothing> {
    let feed = Self.preferenceFeed.name
    let body = API.SetAlertPreferenceRequest(isOn: preference.isOn, changedAt: preference.changedAt)
    let write = Write<Nothing>(InboxOperation.prefer, "PUT", [feed, preference.id], body: body)
    return backend.submission(write.changing(feed).queued(in: feed))
  }
}
