import CoreHTTP
import CoreStorage
import Foundation
import Primitives

enum SettingsEndpoints {
  static let all: [Endpoint] = [
    .command("PUT", "/v1/password", .operation, changePassword),
    .command("DELETE", "/v1/devices/{id}", .operation, revokeDevice),
    .command("PUT", "/v1/consents/{id}", .operation, setConsent),
    .command("POST", "/v1/erasure", .operation, requestErasure),
    Endpoint("GET", "/v1/export", .customer, respond: export),
  ]

  private static let exportPageSize: Int = 5000
  /// The largest whole number that every JSON reader keeps exact.
  private static let largestCount: Int = (1 << 53) - 1

  private static func changePassword(_ call: APICall) throws {
    let store = call.store
    let request = try call.body(API.ChangePasswordRequest.self)
    let password = try PasswordHash(request.password, at: store.bank)
    let username = try store.get(store.owner, in: Customer.collection).username
    let profile = try store.profile
    try PasswordHash.requireHardToGuess(request.password, ownWords: [username, profile.name, profile.email])
    // Step-up comes first, so that each guess at the current password costs a one-time code.
    try call.requireStepUp()
    try store.verify(store.owner, ifWrong: .wrongPassword) { try $0.password.matches(request.current) }
    try store.update(store.owner, in: Customer.collection) { $0.password = password }
    try store.revokeLogins(of: store.owner, except: call.loginID)
    try store.notify("password_changed", topic: nil, path: ["settings", "devices"])
  }

  private static func revokeDevice(_ call: APICall) throws {
    // Logins are shared, so the device proves that this one is the customer's.
    let device = try call.store.get(call.id, in: API.Device.collection)
    let login = try call.store.get(device.id, in: Login.collection)
    try call.store.revoke(login)
    try call.requireStepUp()
  }

  private static func setConsent(_ call: APICall) throws {
    let request = try call.body(API.SetConsentRequest.self)
    try call.store.update(call.id, in: API.Consent.collection) {
      $0.isGiven = request.isGiven
    }
  }

  private static func requestErasure(_ call: APICall) throws {
    guard try call.store.profile.erasureDue == nil else { throw Problem.erasureAlreadyRequested }
    try call.store.scheduleErasure()
    try call.requireStepUp()
  }

  /// Everything in the customer's feeds, a page at a time. SQLite writes each `API.Record` from the stored JSON.
  private static func export(_ call: APICall) throws -> HTTPResponse {
    let sql = """
      SELECT seq, json_object('feed', shelf, 'item', json(body))
      FROM documents NOT INDEXED
      WHERE seq > ? AND owner = ? AND shelf NOT GLOB '_*' AND body NOT NULL
      ORDER BY seq LIMIT ?
      """
    let after = try call.number("after", in: 0...largestCount, default: 0)
    let rows = try call.store.database.rows(sql, after, call.store.owner, exportPageSize) {
      (position: $0.integer(0), record: $0.text(1))
    }
    let records = rows.map(\.record).joined(separator: ",")
    var body = #"{"records":[\#(records)]"#
    if rows.count == exportPageSize, let last = rows.last {
      body += #","next":\#(last.position)"#
    }
    return HTTPResponse(200, type: "application/json", body: (body + "}").data)
  }
}

extension Problem {
  fileprivate static let erasureAlreadyRequested: Problem = Problem(
    "erasure_requested",
    en: "You have already asked for erasure.",
    de: "Sie haben die Löschung schon beantragt.",
    ar: "سبق أن طلبت المحو.")
}
