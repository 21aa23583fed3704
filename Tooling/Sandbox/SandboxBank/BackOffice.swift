import CoreStorage
import Foundation
import SharedKernel

/// Why the back office could not do what it was asked.
public struct BackOfficeError: Error, CustomStringConvertible {
  public let description: String

  public init(_ description: String) { self.description = description }
}

/// What the bank's own staff, its merchants and the passing of time can do. None of it is in the API.
extension Bank {
  public func demoSignIn() throws -> DemoSignIn { try atDesk { try $0.charter.demo } }

  /// In the order that they were posted. The seeded history is left out unless it is asked for.
  public func postings(withHistory: Bool = false) throws -> [Posting] {
    try database.rows("SELECT line FROM postings WHERE is_history <= ? ORDER BY id", withHistory ? 1 : 0) {
      try JSON.decode(Posting.self, from: $0.data(0))
    }
  }

  /// What is wrong with the books.
  public func audit() throws -> [String] { try atDesk { try $0.audit() } }
  public func mail() throws -> [Mail] { try atDesk { try $0.all(Mail.shelf) } }
  public func telemetry(of username: String) throws -> [TelemetryEvent] {
    try atDesk(of: username) { try $0.all(TelemetryEvent.shelf) }
  }

  /// A one-time code that would be accepted now.
  public func code(for username: String) throws -> String {
    try atDesk(of: username) { desk in
      guard let code = try desk.get(desk.owner, in: Customer.shelf).authenticator.codes(at: desk.now).first?.code else {
        throw BackOfficeError("every current code has been used. The next comes within 30 seconds.")
      }
      return code
    }
  }

  /// - Parameter percent: The share of devices that have the feature, or nil for no rule.
  public func setFlag(_ key: String, percent: Int?) throws {
    try updateFlags { $0.flags[key] = percent.map(Platform.Flags.Rule.init) }
  }

  public func requireVersion(_ version: String) throws { try updateFlags { $0.minimumVersion = version } }

  /// Pays a merchant by card. Returns why it was declined, or nil if it was approved.
  /// - Parameter card: Its id or its last digits. By default it is the customer's first.
  public func purchase(_ amount: String, at merchant: String, card: String? = nil, by username: String) throws
    -> String?
  {
    try atDesk(of: username) { desk in
      guard let found = try desk.all(Card.shelf).first(where: { card == nil || [$0.id, $0.lastDigits].contains(card) })
      else {
        throw BackOfficeError("'\(username)' has no such card. Give its id or its last four digits.")
      }
      guard let price = Amount(amount, found.limits.perDay.currency), price.minor > 0 else {
        throw BackOfficeError("'\(amount)' is not an amount above zero. Write it like 12.50.")
      }
      return try desk.purchase(price, at: merchant, with: found)
    }
  }

  /// Does now what would fall due in the coming days. The clock stays as it is.
  public func runAhead(days: Int) throws { try atDesk { try $0.runJobs(until: $0.now + .days(days)) } }

  public func expireCursors() throws {
    _ = try atDesk { desk in try desk.update(Charter.id, in: Charter.shelf) { $0.epoch = desk.newDigits(6) } }
  }

  public func expireAccessTokens() throws {
    try atDesk { desk in
      for login in try desk.all(Login.shelf) { try desk.update(login.id, in: Login.shelf) { $0.accessEpoch += 1 } }
    }
  }

  public func revokeLogins(of username: String) throws {
    try atDesk(of: username) { try $0.revokeLogins(of: $0.owner) }
  }

  /// The JSON of each item in a customer's feed, in its order.
  public func items(of feed: String, for username: String) throws -> [Data] {
    try atDesk(of: username) { desk in
      try database.rows(
        "SELECT body FROM documents WHERE owner = ? AND shelf = ? AND body NOT NULL ORDER BY position", desk.owner, feed
      ) { $0.data(0) }
    }
  }

  private func updateFlags(_ change: (inout Platform.Flags) -> Void) throws {
    _ = try atDesk { try $0.update(Platform.Flags.id, in: Platform.Flags.shelf, change) }
  }

  private func atDesk<Value>(of username: String, _ work: (Desk) throws -> Value) throws -> Value {
    try atDesk { desk in
      guard let customer = try desk.customer(named: username) else {
        throw BackOfficeError("there is no customer '\(username)'. Try 'demo'.")
      }
      return try work(desk.serving(customer.id))
    }
  }
}
