import SharedKernel

/// Where an application stands. The bank keeps it, so no device can skip a step.
struct Application: SelfRedacting, Decodable {
  enum Step: String, OpenEnum, CaseIterable {
    case email, terms, identity, authenticator, approved, referred, declined, unknown
  }

  let step: Step
  let username: String
  let termsVersion: String
  let terms: String
  let totpSecret: Secret?
}

struct Identity: SelfRedacting, Encodable {
  let name: String
  let birthDate: Day
  let country: String
  let documentNumber: String
}

enum Answer {
  case registration(username: String, email: String)
  case status, newMail
  case mailCode(Secret)
  case terms(version: String)
  case identity(Identity)
  case authenticator(Secret)
}

@MainActor
protocol ApplicationRepository: Sendable {
  /// Whether this device has begun one. Only its random id is kept, since there is no passcode yet to seal more.
  var hasBegun: Bool { get }
  func send(_ answer: Answer, password: Secret) async throws(ServiceError) -> Application
  func forget() throws(ServiceError)
}
