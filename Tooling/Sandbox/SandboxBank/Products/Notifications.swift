import Foundation
import SharedKernel

/// Something that has happened. It carries facts, and the app words them in the customer's language.
struct Notification: Document {
  /// Whether the customer wants to hear of a topic.
  struct Preference: Document {
    static let shelf: Shelf<Preference> = .feed("alert-preferences")
    static let topics: [String] = ["payments", "cards", "support"]

    let id: String
    var isOn: Bool
    var changedAt: Date
  }

  private struct Choice: Decodable {
    let isOn: Bool
    let changedAt: Date
  }

  static let shelf: Shelf<Notification> = .feed("notifications")
  private static let superseded: Problem = Problem(
    "superseded", en: "This was changed later on another device, and that choice stands.",
    de: "Das wurde später auf einem anderen Gerät geändert, und diese Wahl gilt.",
    ar: "غُيّر هذا لاحقًا على جهاز آخر، وذلك الاختيار هو المعتمد.")

  let id: String
  let kind: String
  let subject: String?
  let amount: Amount?
  /// The screen that it leads to.
  let path: [String]
  let day: Day
  var isRead: Bool = false

  static let endpoints: [Endpoint] = [
    .change("PUT", "/v1/notifications/{id}/read") { call in
      try call.desk.update(call.id, in: shelf) { $0.isRead = true }
    },
    // The last write wins, and of two at one instant the one that arrives last. No clock may claim the future.
    .change("PUT", "/v1/alert-preferences/{id}") { call in
      let choice = try call.body(Choice.self)
      try call.desk.update(call.id, in: Preference.shelf) { preference in
        guard choice.changedAt >= preference.changedAt || choice.isOn == preference.isOn else { throw superseded }
        (preference.isOn, preference.changedAt) = (
          choice.isOn, min(max(choice.changedAt, preference.changedAt), call.desk.now)
        )
      }
    },
  ]
}

extension Desk {
  /// - Parameter topic: Nil for news of security, which cannot be switched off.
  func notify(_ kind: String, topic: String?, subject: String? = nil, amount: Amount? = nil, path: [String]) throws {
    if let topic, try find(topic, in: Notification.Preference.shelf)?.isOn == false { return }
    try put(
      Notification(id: newID("note"), kind: kind, subject: subject, amount: amount, path: path, day: today),
      in: Notification.shelf)
  }
}
