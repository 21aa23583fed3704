import CoreHTTP
import CoreStorage
import Foundation
import SharedKernel

struct Consent: Document {
  static let shelf: Shelf<Consent> = .feed("consents")
  static let purposes: [String] = ["analytics", "diagnostics", "marketing"]

  let id: String
  var isGiven: Bool
}

struct Device: Document {
  static let shelf: Shelf<Device> = .feed("devices")

  /// That of its login.
  let id: String
  /// What the app calls itself in `Device-ID`.
  let installation: String
  let appVersion: String
  let signedInOn: Day
}

struct Profile: Document {
  private struct Details: Decodable {
    let name: String
    let email: String
    let phone: String
    let address: String
  }

  private struct NewPassword: Decodable {
    let current: String
    let password: String
  }

  private struct Choice: Decodable {
    let isGiven: Bool
  }

  static let id: String = "profile"
  static let shelf: Shelf<Profile> = .feed("profile")
  private static let alreadyAsked: Problem = Problem(
    "erasure_requested", en: "You have already asked for erasure.", de: "Sie haben die Löschung schon beantragt.",
    ar: "سبق أن طلبت المحو.")

  var id: String = Self.id
  var name: String
  var email: String
  var phone: String = ""
  var address: String = ""
  /// The day by which the bank answers a request for erasure.
  var erasureDue: Day?

  static let endpoints: [Endpoint] = [
    .change("PUT", "/v1/profile") { call in
      let details = try call.body(Details.self)
      try call.desk.update(id, in: shelf) { profile in
        let contact = try (details.email.checkedEmail(), details.phone.checked("phone", 0...20))
        (profile.name, profile.address) = try (
          details.name.checked("name", 1...70), details.address.checked("address", 0...140)
        )
        try call.requireStepUp(if: contact != (profile.email, profile.phone))
        (profile.email, profile.phone) = contact
      }
    },
    // The code comes first, so that each guess at the current password costs one.
    .change("PUT", "/v1/password") { call in
      let (body, desk) = (try call.body(NewPassword.self), call.desk)
      let password = try PasswordHash(body.password, at: desk)
      try call.requireStepUp()
      try desk.update(desk.owner, in: Customer.shelf) { customer in
        guard customer.password.matches(body.current) else { throw Problem.wrongPassword }
        customer.password = password
      }
      try desk.revokeLogins(of: desk.owner, except: call.session)
      try desk.notify("password_changed", topic: nil, path: ["settings", "devices"])
    },
    .change("DELETE", "/v1/devices/{id}") { call in
      try call.desk.revoke(call.desk.get(call.desk.get(call.id, in: Device.shelf).id, in: Login.shelf))
      try call.requireStepUp()
    },
    .change("PUT", "/v1/consents/{id}") { call in
      let isGiven = try call.body(Choice.self).isGiven
      try call.desk.update(call.id, in: Consent.shelf) { $0.isGiven = isGiven }
    },
    .change("POST", "/v1/erasure") { call in
      try call.desk.update(id, in: shelf) { profile in
        guard profile.erasureDue == nil else { throw alreadyAsked }
        profile.erasureDue = call.desk.today.adding(days: 30)
      }
      try call.requireStepUp()
    },
    Endpoint("GET", "/v1/export", .customer, raw: export),
  ]

  /// Everything in the customer's feeds, a page at a time.
  private static func export(_ call: Call) throws -> HTTPResponse {
    let size = 5000
    let rows = try call.desk.database.rows(
      """
      SELECT seq, json_object('feed', shelf, 'item', json(body)) FROM documents NOT INDEXED
      WHERE seq > ? AND owner = ? AND shelf NOT GLOB '_*' AND body NOT NULL ORDER BY seq LIMIT ?
      """, call.number("after", in: 0...(1 << 53 - 1), default: 0), call.desk.owner, size
    ) { (seq: $0.integer(0), record: $0.text(1)) }
    let next = rows.count == size ? rows.last.map { #","next":\#($0.seq)"# } : nil
    let records = rows.map(\.record).joined(separator: ",")
    return HTTPResponse(200, type: "application/json", body: #"{"records":[\#(records)]\#(next ?? "")}"#.data)
  }
}

extension Desk {
  var profile: Profile { get throws { try get(Profile.id, in: Profile.shelf) } }

  func register(_ login: Login, from request: HTTPRequest) throws {
    let header = { (name: String) in String((request.headers[name] ?? "").prefix(64)) }
    let others = try all(Device.shelf)
    try put(
      Device(id: login.id, installation: header("device-id"), appVersion: header("app-version"), signedInOn: today),
      in: Device.shelf)
    if !others.isEmpty { try notify("new_sign_in", topic: nil, path: ["settings", "devices"]) }
  }

  /// Makes a customer, with what every customer has. Returns their desk.
  @discardableResult
  func enrol(_ customer: Customer, name: String, email: String) throws -> Desk {
    let desk = serving(customer.id)
    try put(customer, in: Customer.shelf)
    try desk.put(Profile(name: name, email: email), in: Profile.shelf)
    try desk.openAccount("Everyday", kind: "checking")
    try desk.openAccount("Savings", kind: "savings")
    try desk.put(Rewards.Balance(), in: Rewards.Balance.shelf)
    for purpose in Consent.purposes { try desk.put(Consent(id: purpose, isGiven: false), in: Consent.shelf) }
    for topic in Notification.Preference.topics {
      try desk.put(
        Notification.Preference(id: topic, isOn: true, changedAt: Date(timeIntervalSince1970: 0)),
        in: Notification.Preference.shelf)
    }
    try desk.notify("welcome", topic: nil, path: ["accounts"])
    return desk
  }
}
