import CoreHTTP
import Primitives

extension API.Flags: Document {
  static let collection: DocumentCollection<Self> = .feed("flags", isShared: true)
  static let initial: Self = Self(id: "flags", minimumVersion: "0.0.0", flags: [:])
}

/// Rollouts, and the oldest version of the app that may call.
enum FlagEndpoints {
  static let all: [Endpoint] = [
    .json("GET", "/v1/flags", .anyone) { try $0.store.flags }
  ]

  /// An app that is too old may still settle its keys.
  static func requireCurrentVersion(of request: HTTPRequest, in store: CustomerStore) throws {
    guard let version = request.headers["app-version"],
      !request.target.hasPrefix("/v1/operations/")
    else { return }
    if version.isVersion(before: try store.flags.minimumVersion) {
      throw Problem.upgradeRequired
    }
  }
}

extension CustomerStore {
  fileprivate var flags: API.Flags {
    get throws { try get(API.Flags.initial.id, in: API.Flags.collection) }
  }
}

extension Problem {
  fileprivate static let upgradeRequired: Problem = Problem(
    "upgrade_required", status: 426,
    en: "This version of the app is too old. Update it.",
    de: "Diese Version der App ist zu alt. Aktualisieren Sie sie.",
    ar: "هذا الإصدار من التطبيق قديم. حدّثه.")
}
