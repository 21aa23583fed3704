import Foundation
import Primitives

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
    customer.resetCode = try store.mailCode("Reset your password", to: address, lifetime: .minutes(30))
    try store.put(customer, in: Customer.collection)
  }

  private static func complete(_ call: APICall) throws {
    let store = call.store
    let request = try call.body(API.CompletePasswordResetRequest.self)
    let password = try PasswordHash(request.password, at: store.bank)
    guard let id = try store.customer(named: request.username)?.id else {
      throw Problem.wrongCode
    }
    try store.verify(id, ifWrong: .wrongCode) { customer in
      guard customer.resetCode?.accepts(request.mailCode, at: store.now) == true else {
        return false
      }
      // A repeat after a lost reply finds the password set, and its one-time code used.
      if try customer.password.matches(request.password) { return true }
      return customer.authenticator.consume(request.code, at: store.now)
    }
    try store.update(id, in: Customer.collection) { $0.password = password }
    try store.revokeLogins(of: id)
  }
}
