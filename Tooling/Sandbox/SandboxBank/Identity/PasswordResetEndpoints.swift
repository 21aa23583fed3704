/// A new password, for someone who has both their mail and their authenticator.
enum PasswordResetEndpoints {
  static let all: [Endpoint] = [
    .command("PUT", "/v1/password-reset/request", .anyone, begin),
    .command("PUT", "/v1/password-reset/completion", .anyone, complete),
  ]

  /// The reply is the same whoever is named, so it does not tell who is a customer.
  private static func begin(_ call: APICall) throws {
    let store = call.store
    let request = try call.body(API.BeginPasswordResetRequest.self)
    guard var customer = try store.customer(named: request.username) else { return }
    let address = try store.store(of: customer.id).profile.email
    customer.resetCode = try store.mailCode(for: .passwordReset, to: address)
    customer.hasUsedResetCode = nil
    try store.put(customer, in: Customer.collection)
  }

  private static func complete(_ call: APICall) throws {
    let store = call.store
    let request = try call.body(API.CompletePasswordResetRequest.self)
    let password = try PasswordHash(request.password, at: store.bank)
    try PasswordHash.requireHardToGuess(request.password, ownWords: [request.username])
    guard let customer = try store.customer(named: request.username) else {
      throw Problem.resetRefused
    }
    do {
      try verifyCodes(of: request, for: customer, in: store)
    } catch is Problem {
      throw Problem.resetRefused
    }
    let isRepeat = customer.hasUsedResetCode == true
    if isRepeat { return }

    // Only someone who has both codes may learn that a password is close to the customer's name or address.
    let profile = try store.store(of: customer.id).profile
    try PasswordHash.requireHardToGuess(request.password, ownWords: [request.username, profile.name, profile.email])
    try store.verify(customer.id, code: request.code)
    try store.update(customer.id, in: Customer.collection) { customer in
      customer.password = password
      customer.hasUsedResetCode = true
    }
    try store.revokeLogins(of: customer.id)
  }

  /// Uses up neither code. The authenticator's comes first, so a stranger cannot spend the guesses at the mailed one.
  private static func verifyCodes(
    of request: API.CompletePasswordResetRequest, for customer: Customer, in store: CustomerStore
  ) throws {
    try store.verify(customer.id, ifWrong: .wrongCode) { customer in
      // A repeat after a lost reply finds the password set, and its one-time code used.
      if customer.hasUsedResetCode == true { return try customer.password.matches(request.password) }
      var copy = customer.authenticator
      return copy.consume(request.code, at: store.now)
    }
    try store.verify(request.mailCode, against: customer.resetCode, for: .passwordReset, of: customer.id)
  }
}

extension Problem {
  /// One refusal for every cause, so that it does not tell who is a customer.
  fileprivate static let resetRefused: Problem = Problem(
    Problem.wrongCode.code,
    en: "A code is wrong or no longer works. Check both, or ask for a new mail. After many attempts, wait a day.",
    de: "Ein Code ist falsch oder gilt nicht mehr. Prüfen Sie beide oder fordern Sie eine neue E-Mail an. "
      + "Warten Sie nach vielen Versuchen einen Tag.",
    ar: "أحد الرمزين خاطئ أو لم يعد صالحًا. تحقق منهما أو اطلب رسالة جديدة. بعد محاولات كثيرة انتظر يومًا.")
}
