import BankKernel
import CoreBackend
import Foundation

struct BankSettingsRepository: SettingsRepository {
  static let feeds: [AnyFeed] = [profileFeed.any, deviceFeed.any, consentFeed.any]
  private static let profileFeed: Feed<API.Profile> = Feed("profile", freshness: .minutes(60))
  private static let deviceFeed: Feed<API.Device> = Feed("devices", freshness: .minutes(5))
  private static let consentFeed: Feed<API.Consent> = Feed("consents", freshness: .minutes(60))

  let backend: Backend
  let exporter: any Exporting
  let storedAppearance: any StoredValue<Appearance>
  let installationID: @MainActor () -> String

  var profile: LiveQuery<Profile> {
    backend.single(Self.profileFeed).map(Profile.init)
  }

  var devices: LiveQuery<[Device]> {
    backend.list(Self.deviceFeed).map { devices in
      devices.map { Device($0, ownInstallation: installationID()) }
    }
  }

  var consents: LiveQuery<[Consent]> {
    backend.list(Self.consentFeed).map { $0.map(Consent.init) }
  }

  var appearance: LiveQuery<Appearance> {
    storedAppearance.query.map { $0 ?? Appearance() }
  }

  var consentSource: ConsentSource {
    ConsentSource(feeds: [Self.consentFeed.any]) { (purpose) throws(ServiceError) in
      // A withdrawal takes effect as soon as it is pressed. A consent counts only while the cached copy is not known to
      // be outdated.
      guard try !isBeingWithdrawn(purpose), let cached = try consents.read(), !cached.isOutdated else { return false }
      return cached.value.contains(Consent(id: purpose, isGiven: true))
    } isBeingWithdrawn: { (purpose) throws(ServiceError) in
      try isBeingWithdrawn(purpose)
    }
  }

  func save(_ profile: Profile) -> Submission<Nothing> {
    let body = API.ChangeProfileRequest(
      name: profile.name,
      email: profile.email,
      phone: profile.phone,
      address: profile.address
    )
    let write = Write<Nothing>(SettingsOperation.profile, "PUT", ["profile"], body: body)
    return backend.submission(write.ifMatch(profile.version).changing(Self.profileFeed.name))
  }

  func save(_ appearance: Appearance) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      try storedAppearance.save(appearance)
      return Nothing()
    }
  }

  func save(_ consent: Consent) -> Submission<Nothing> {
    let body = API.SetConsentRequest(isGiven: consent.isGiven)
    let write = Write<Nothing>(SettingsOperation.consent, "PUT", ["consents", consent.id], body: body)
    return backend.submission(write.changing(Self.consentFeed.name))
  }

  func confirmEmail(code: Secret) -> Submission<Nothing> {
    let body = API.ConfirmEmailRequest(code: code)
    let write = Write<Nothing>(SettingsOperation.email, "PUT", ["profile", "email-confirmation"], body: body)
    return backend.submission(write.changing(Self.profileFeed.name))
  }

  func changePassword(from old: Secret, to new: Secret) -> Submission<Nothing> {
    let body = API.ChangePasswordRequest(current: old, password: new)
    let write = Write<Nothing>(SettingsOperation.password, "PUT", ["password"], body: body)
    return backend.submission(write.changing(Self.deviceFeed.name, "notifications"))
  }

  func revoke(_ device: Device) -> Submission<Nothing> {
    let write = Write<Nothing>(SettingsOperation.revoke, "DELETE", ["devices", device.id])
    return backend.submission(write.changing(Self.deviceFeed.name))
  }

  func requestErasure() -> Submission<Nothing> {
    let write = Write<Nothing>(SettingsOperation.erasure, "POST", ["erasure"])
    return backend.submission(write.changing(Self.profileFeed.name).ending(as: .submitted))
  }

  func exportData() -> Submission<String> {
    DataExport(backend: backend, exporter: exporter).submission
  }

  private func isBeingWithdrawn(_ purpose: String) throws(ServiceError) -> Bool {
    let choices = try backend.edits(SettingsOperation.consent, as: API.SetConsentRequest.self).read()?.value ?? []
    return choices.contains { $0.path.last == purpose && !$0.body.isGiven }
  }
}
