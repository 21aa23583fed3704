import CoreHTTP
import Foundation
import SharedKernel

/// What the bank keeps about itself.
struct Charter: Document {
  static let id: String = "charter"
  static let shelf: Shelf<Charter> = .hidden("charter", isShared: true)

  var id: String = Self.id
  /// Signs access and refresh tokens.
  let tokenKey: Data
  /// Signs ID tokens, in PEM.
  let signingKey: Secret
  /// A cursor of another epoch has expired.
  var epoch: String
  let demo: DemoSignIn
}

extension Desk {
  var charter: Charter { get throws { try get(Charter.id, in: Charter.shelf) } }
}

/// Flags, versions and telemetry.
enum Platform {
  struct Flags: Document {
    struct Rule: Codable {
      let percent: Int
    }

    static let id: String = "flags"
    static let shelf: Shelf<Flags> = .feed("flags", isShared: true)

    var id: String = Self.id
    var flags: [String: Rule] = [:]
    var minimumVersion: String = "0.0.0"
  }

  private struct Batch: Decodable {
    let events: [TelemetryEvent]
  }

  private static let outdated: Problem = Problem(
    "upgrade_required", status: 426, en: "This version of the app is too old. Update it.",
    de: "Diese Version der App ist zu alt. Aktualisieren Sie sie.", ar: "هذا الإصدار من التطبيق قديم. حدّثه.")

  static let endpoints: [Endpoint] = [
    .json("GET", "/v1/flags", .anyone) { try $0.desk.get(Flags.id, in: Flags.shelf) },
    .json("PUT", "/v1/telemetry", .customer) { call in
      for event in try call.body(Batch.self).events {
        guard try event.purpose == "audit" || call.desk.find(event.purpose, in: Consent.shelf)?.isGiven == true else {
          continue
        }
        try call.desk.put(event, in: TelemetryEvent.shelf)
      }
      return Nothing()
    },
  ]

  /// An old app may still settle its keys.
  static func requireCurrentVersion(_ request: HTTPRequest, at desk: Desk) throws {
    guard let version = request.headers["app-version"], !request.target.hasPrefix("/v1/operations/") else { return }
    if version.isVersion(before: try desk.get(Flags.id, in: Flags.shelf).minimumVersion) { throw outdated }
  }
}

public struct TelemetryEvent: Document {
  static let shelf: Shelf<TelemetryEvent> = .hidden("telemetry")

  let id: String
  public let purpose: String
  public let name: String
  public let at: String
  public let fields: [String: String]
}
