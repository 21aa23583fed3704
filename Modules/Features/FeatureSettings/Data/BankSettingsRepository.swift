import CoreBackend
import Foundation
import SharedKernel

enum SettingsOperation: String {
  case profile = "settings.profile"
  case password = "settings.password"
  case revoke = "settings.revoke"
  case consent = "settings.consent"
  case erasure = "settings.erasure"
}

struct BankSettingsRepository: SettingsRepository {
  private struct Choice: Codable {
    let isGiven: Bool
  }

  static let feeds: [AnyFeed] = [profileFeed.any, deviceFeed.any, consentFeed.any]
  private static let profileFeed: Feed<Profile> = Feed("profile", freshness: .minutes(60))
  private static let deviceFeed: Feed<Device> = Feed("devices", freshness: .minutes(5))
  private static let consentFeed: Feed<Consent> = Feed("consents", freshness: .minutes(60))

  let backend: Backend
  let exporter: any Exporting
  let appearanceFile: any StoredValue<Appearance>
  let device: @MainActor () -> String

  var profile: LiveQuery<Profile> { backend.single(Self.profileFeed) }
  var consents: LiveQuery<[Consent]> { backend.list(Self.consentFeed) }
  var appearance: LiveQuery<Appearance> { appearanceFile.query.map { $0 ?? Appearance() } }

  /// While the consents cannot be read, none counts as given.
  var consentSource: ConsentSource {
    ConsentSource(feeds: [Self.consentFeed.any]) { [consents] purpose in
      guard let cached = try? consents.read() else { return false }
      return cached.value.contains { $0.id == purpose && $0.isGiven }
    }
  }

  var devices: LiveQuery<[Device]> {
    backend.list(Self.deviceFeed).map { devices in
      devices.map {
        Device(
          id: $0.id, installation: $0.installation, appVersion: $0.appVersion, signedInOn: $0.signedInOn,
          isThisOne: $0.installation == device())
      }
    }
  }

  func save(_ profile: Profile) -> Submission<Nothing> {
    backend.submission(Write(SettingsOperation.profile, "PUT", ["profile"], body: profile))
  }

  func save(_ appearance: Appearance) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      try appearanceFile.save(appearance)
      return Nothing()
    }
  }

  func changePassword(from old: Secret, to new: Secret) -> Submission<Nothing> {
    backend.submission(Write(SettingsOperation.password, "PUT", ["password"], body: ["current": old, "password": new]))
  }

  func revoke(_ device: Device) -> Submission<Nothing> {
    backend.submission(Write(SettingsOperation.revoke, "DELETE", ["devices", device.id]))
  }

  func toggle(_ consent: Consent) -> Submission<Nothing> {
    backend.submission(
      Write(SettingsOperation.consent, "PUT", ["consents", consent.id], body: Choice(isGiven: !consent.isGiven)))
  }

  func requestErasure() -> Submission<Nothing> {
    backend.submission(Write(SettingsOperation.erasure, "POST", ["erasure"]))
  }

  /// One record a line, so that only a page of them is ever decoded at once.
  func exportData() -> Submission<String> {
    .direct(needsNetwork: true) { () throws(ServiceError) in
      var (lines, after): ([Data], Int64?) = ([], 0)
      while let start = after {
        let page: ExportPage = try await backend.fetch(["export"], query: ["after": String(start)])
        guard page.next ?? .max > start else { throw .unreadableReply }
        lines += page.records.map { JSON.encode($0) }
        after = page.next
      }
      return try exporter.export(
        "{\"version\":1,\"records\":[\n".data + lines.joined(separator: ",\n".data) + "\n]}\n".data,
        named: "my-data.json")
    }
  }
}
