import Foundation
import SharedKernel

/// Someone's way to becoming a customer. Every call carries the password, and is safe to repeat.
struct Application: Document {
  enum Step: String, Codable {
    case email, terms, identity, authenticator, approved, referred, declined
  }

  struct Identity: Codable {
    let name: String
    let birthDate: Day
    let country: String
    let documentNumber: String
  }

  private struct Registration: Decodable {
    let username: String
    let email: String
    let password: String
  }

  private struct Answer: Decodable {
    let password: String
    let code: String?
    let termsVersion: String?
    let identity: Identity?
  }

  private struct Status: Encodable {
    let step: Step
    let username: String
    let termsVersion: String = Application.termsVersion
    let terms: String
    let totpSecret: String?
  }

  static let shelf: Shelf<Application> = .hidden("applications", isShared: true)
  private static let termsVersion: String = "1"
  /// A person from elsewhere is referred, and approved a day later.
  private static let countries: Set<String> = ["US", "CA", "GB", "DE", "AT", "CH", "FR", "AE", "SA", "EG"]
  private static let taken: Problem = Problem(
    "username_taken", en: "That username is taken. Choose another.",
    de: "Dieser Benutzername ist vergeben. Wählen Sie einen anderen.", ar: "اسم المستخدم محجوز. اختر غيره.")

  let id: String
  let username: String
  let email: String
  let password: PasswordHash
  var authenticator: Authenticator
  var mailCode: MailedCode
  var throttle: Throttle = Throttle()
  var step: Step = .email
  var identity: Identity?

  static let endpoints: [Endpoint] = [
    .json("PUT", "/v1/applications/{id}", .anyone, register),
    step("status", when: nil) { _, _, _ in },
    step("mail", when: .email) { application, _, desk in
      application.mailCode = try mail(to: application.email, at: desk)
    },
    step("email", when: .email) { application, answer, desk in
      let isRight = application.mailCode.accepts(answer.code ?? "", at: desk.now)
      if let problem = application.throttle.admit(isRight, at: desk.now, else: .wrongCode) { throw problem }
      application.step = .terms
    },
    step("terms", when: .terms) { application, answer, _ in
      guard answer.termsVersion == termsVersion else {
        throw Problem.malformed("'termsVersion' must be \(termsVersion).")
      }
      application.step = .identity
    },
    step("identity", when: .identity) { application, answer, _ in
      guard let identity = answer.identity else { throw Problem.malformed("'identity' is missing.") }
      _ = try (
        identity.name.checked("name", 1...70), identity.country.checked("country", 2...2),
        identity.documentNumber.checked("documentNumber", 5...20)
      )
      (application.identity, application.step) = (identity, .authenticator)
    },
    step("authenticator", when: .authenticator) { application, answer, desk in
      guard application.authenticator.spend(answer.code ?? "", at: desk.now) else { throw Problem.wrongCode }
      try application.decide(at: desk)
    },
  ]

  private static func register(_ call: Call) throws -> Status {
    let (body, desk) = (try call.body(Registration.self), call.desk)
    let username = try body.username.trimmed.lowercased().checked("username", 3...32)
    let (email, password) = (try body.email.checkedEmail(), try PasswordHash(body.password, at: desk))
    // Whoever knows an application's username and password gets it back, under the id that they give.
    if var known = try desk.all(shelf).first(where: { $0.username == username }) {
      let problem = known.throttle.admit(known.password.matches(body.password), at: desk.now, else: taken)
      try desk.put(known, in: shelf)
      if let problem { throw problem }
      try desk.put(Handle(id: call.id.checked("id", 16...64), application: known.id), in: Handle.shelf)
      return known.status(call.locale)
    }
    guard try desk.customer(named: username) == nil else { throw taken }
    let handle = Handle(id: try call.id.checked("id", 16...64), application: desk.newID("application"))
    let application = Application(
      id: handle.application, username: username, email: email, password: password,
      authenticator: Authenticator(at: desk),
      mailCode: try mail(to: email, at: desk))
    try desk.put(application, in: shelf)
    try desk.put(handle, in: Handle.shelf)
    return application.status(call.locale)
  }

  /// At any other step the call changes nothing, and says where the application stands.
  private static func step(
    _ name: String, when step: Step?, _ take: @escaping @Sendable (inout Application, Answer, Desk) throws -> Void
  ) -> Endpoint {
    .json("PUT", "/v1/applications/{id}/" + name, .anyone) { call in
      let (answer, desk) = (try call.body(Answer.self), call.desk)
      var application = try desk.get(desk.get(call.id, in: Handle.shelf).application, in: shelf)
      let password = application.password
      let result = Result {
        if let problem = application.throttle.admit(
          password.matches(answer.password), at: desk.now, else: .wrongPassword)
        {
          throw problem
        }
        if application.step == step { try take(&application, answer, desk) }
      }
      try desk.put(application, in: shelf)
      try result.get()
      return application.status(call.locale)
    }
  }

  private static func mail(to address: String, at desk: Desk) throws -> MailedCode {
    try MailedCode("Verify your address", to: address, lifetime: .days(1), at: desk)
  }

  private mutating func decide(at desk: Desk) throws {
    guard let identity, identity.birthDate.adding(months: 18 * 12) <= desk.today else {
      step = .declined
      return
    }
    guard Self.countries.contains(identity.country) else {
      try desk.schedule(.referral, id, at: desk.now + .days(1))
      step = .referred
      return
    }
    try approve(at: desk)
  }

  fileprivate mutating func approve(at desk: Desk) throws {
    step = .approved
    let customer = Customer(
      id: desk.newID("customer"), username: username, password: password, authenticator: authenticator)
    try desk.enrol(customer, name: identity?.name ?? username, email: email)
  }

  private func status(_ locale: LocaleID) -> Status {
    let terms = locale.text(
      en: "This is a sandbox. Its money is not real, and it keeps what you enter on this computer.",
      de: "Dies ist eine Sandbox. Ihr Geld ist nicht echt, und Ihre Eingaben bleiben auf diesem Rechner.",
      ar: "هذه بيئة تجريبية. أموالها غير حقيقية، وما تُدخله يبقى على هذا الحاسوب.")
    return Status(
      step: step, username: username, terms: terms, totpSecret: step == .authenticator ? authenticator.secret : nil)
  }
}

/// The id that a device knows an application by.
private struct Handle: Document {
  static let shelf: Shelf<Handle> = .hidden("application-handles", isShared: true)

  let id: String
  let application: String
}

extension Desk {
  func approveApplication(_ id: String) throws { try update(id, in: Application.shelf) { try $0.approve(at: self) } }
}
