import SharedKernel

/// A new password, for someone who has both their mail and their authenticator.
enum PasswordReset {
  private struct Request: Decodable {
    let username: String
  }

  private struct Completion: Decodable {
    let username: String
    let mailCode: String
    let code: String
    let password: String
  }

  static let endpoints: [Endpoint] = [
    // The answer is the same whoever is named.
    .json("PUT", "/v1/password-reset/request", .anyone) { call in
      if let customer = try call.desk.customer(named: call.body(Request.self).username) {
        let address = try call.desk.serving(customer.id).profile.email
        let code = try MailedCode("Reset your password", to: address, lifetime: .minutes(30), at: call.desk)
        try call.desk.update(customer.id, in: Customer.shelf) { $0.resetCode = code }
      }
      return Nothing()
    },
    .json("PUT", "/v1/password-reset/completion", .anyone) { call in
      let (body, desk) = (try call.body(Completion.self), call.desk)
      let password = try PasswordHash(body.password, at: desk)
      guard let customer = try desk.customer(named: body.username) else { throw Problem.wrongCode }
      // The same call again, after a lost reply, finds the password already set.
      try desk.verify(customer.id, else: .wrongCode) { customer in
        customer.resetCode?.accepts(body.mailCode, at: desk.now) == true
          && (customer.password.matches(body.password) || customer.authenticator.spend(body.code, at: desk.now))
      }
      try desk.update(customer.id, in: Customer.shelf) { $0.password = password }
      try desk.revokeLogins(of: customer.id)
      return Nothing()
    },
  ]
}
