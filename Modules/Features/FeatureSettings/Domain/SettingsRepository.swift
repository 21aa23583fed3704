import SharedKernel

struct Profile: SelfRedacting, Codable {
  var name: String
  var email: String
  var phone: String
  var address: String
  /// The day by which the bank answers a request for erasure.
  var erasureDue: Day?
}

struct Device: Decodable, Identifiable {
  private enum CodingKeys: CodingKey {
    case id, installation, appVersion, signedInOn
  }

  let id: String
  let installation: String
  let appVersion: String
  let signedInOn: Day
  var isThisOne: Bool = false
}

struct Consent: Decodable, Identifiable {
  /// Its purpose.
  let id: String
  var isGiven: Bool
}

@MainActor
protocol SettingsRepository: Sendable {
  var profile: LiveQuery<Profile> { get }
  var devices: LiveQuery<[Device]> { get }
  var consents: LiveQuery<[Consent]> { get }
  var appearance: LiveQuery<Appearance> { get }
  func save(_ profile: Profile) -> Submission<Nothing>
  func save(_ appearance: Appearance) -> Submission<Nothing>
  func changePassword(from old: Secret, to new: Secret) -> Submission<Nothing>
  func revoke(_ device: Device) -> Submission<Nothing>
  /// A consent is never queued: it counts only once the bank has it.
  func toggle(_ consent: Consent) -> Submission<Nothing>
  /// Its receipt is where the file went.
  func exportData() -> Submission<String>
  func requestErasure() -> Submission<Nothing>
}

enum SettingsProblem: Error {
  case notAPhone, unchanged
}
