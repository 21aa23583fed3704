import Foundation

/// The customer's name, address, phone and email.
enum ProfileEndpoints {
  static let all: [Endpoint] = [
    .command("PUT", "/v1/profile", .operation, change),
    .command("PUT", "/v1/profile/email-confirmation", .operation, confirmEmail),
  ]

  /// A new email waits for the code that is mailed to it. Giving the old one again withdraws it.
  private static func change(_ call: APICall) throws {
    let store = call.store
    let request = try call.body(API.ChangeProfileRequest.self)
    let email = try request.email.validatedAsEmail()
    let old = try store.profile
    try call.requireVersion(of: old)
    var new = old
    new.pendingEmail = email == old.email ? nil : email
    new.phone = try request.phone.validated(as: "phone", length: 0...20)
    new.name = try request.name.validated(as: "name", length: 1...70)
    new.address = try request.address.validated(as: "address", length: 0...140)
    if new != old { try call.requireStepUp() }
    try store.put(new, in: API.Profile.collection)

    guard let pending = new.pendingEmail else { return }
    if pending != old.pendingEmail {
      try store.mail("Someone has asked to change your email to \(pending)", to: old.email)
    }
    let code = try store.mailCode(for: .emailChange, to: pending)
    try store.put(EmailChange(id: old.id, code: code), in: EmailChange.collection)
  }

  private static func confirmEmail(_ call: APICall) throws {
    let store = call.store
    let guess = try call.body(API.ConfirmEmailRequest.self).code
    var profile = try store.profile
    guard let pending = profile.pendingEmail else { throw Problem.wrongCode }
    let mailed = try store.get(profile.id, in: EmailChange.collection).code
    try store.verify(guess, against: mailed, for: .emailChange, of: store.owner)
    try store.mail("Your email has been changed to \(pending)", to: profile.email)
    profile.email = pending
    profile.pendingEmail = nil
    try store.put(profile, in: API.Profile.collection)
    // A code to reset the password went to the old address.
    try store.update(store.owner, in: Customer.collection) { $0.resetCode = nil }
    try store.remove(profile.id, from: EmailChange.collection)
  }
}

/// The code that confirms a profile's pending email.
private struct EmailChange: Document {
  static let collection: DocumentCollection<Self> = .hidden("email-changes")

  /// The profile's id.
  let id: String
  let code: MailedCode
}
