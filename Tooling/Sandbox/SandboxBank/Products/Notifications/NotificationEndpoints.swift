import Foundation

extension API.Notification: Document {
  static let collection: DocumentCollection<Self> = .feed("notifications")
}

extension API.AlertPreference: Document {
  static let collection: DocumentCollection<Self> = .feed("alert-preferences")
}

enum NotificationEndpoints {
  static let all: [Endpoint] = [
    .command("PUT", "/v1/notifications/{id}/read", .operation, markRead),
    .command("PUT", "/v1/alert-preferences/{id}", .operation, setPreference),
  ]

  private static func markRead(_ call: APICall) throws {
    try call.store.update(call.id, in: API.Notification.collection) { $0.isRead = true }
  }

  /// The later change wins. Of two at one instant, the one that arrives last does.
  private static func setPreference(_ call: APICall) throws {
    let request = try call.body(API.SetAlertPreferenceRequest.self)
    try call.store.update(call.id, in: API.AlertPreference.collection) { preference in
      let isLater = request.changedAt >= preference.changedAt
      guard isLater || request.isOn == preference.isOn else { throw Problem.superseded }
      let latest = max(request.changedAt, preference.changedAt)
      preference.isOn = request.isOn
      // A device whose clock runs ahead must not block later changes.
      preference.changedAt = min(latest, call.store.now)
    }
  }
}

extension Problem {
  fileprivate static let superseded: Problem = Problem(
    "superseded",
    en: "This was changed later on another device, and that choice stands.",
    de: "Das wurde später auf einem anderen Gerät geändert, und diese Wahl gilt.",
    ar: "غُيّر هذا لاحقًا على جهاز آخر، وذلك الاختيار هو المعتمد.")
}
