import CoreHTTP
import CoreStorage
import Foundation
import Primitives

/// The export that a sign-in has last confirmed with a one-time code.
private struct ConfirmedExport: Document {
  static let collection: DocumentCollection<Self> = .hidden("exports")

  /// The id of the login.
  let id: String
  let exportID: String
  let expiresAt: Date
}

enum ExportEndpoints {
  static let all: [Endpoint] = [
    .command("PUT", "/v1/exports/{id}", .operation, confirm),
    Endpoint("GET", "/v1/export", .customer, respond: export),
  ]

  private static let exportPageSize: Int = 5000
  /// The largest whole number that every JSON reader keeps exact.
  private static let largestCount: Int = (1 << 53) - 1

  private static func confirm(_ call: APICall) throws {
    try call.requireStepUp()
    let confirmed = ConfirmedExport(
      id: call.loginID ?? "",
      exportID: call.id,
      expiresAt: call.store.now + .minutes(30))
    try call.store.put(confirmed, in: ConfirmedExport.collection)
  }

  private static func requireConfirmation(_ call: APICall) throws {
    let login = call.loginID ?? ""
    guard let confirmed = try call.store.find(login, in: ConfirmedExport.collection),
      confirmed.exportID == call.request.query["id"],
      call.store.now < confirmed.expiresAt
    else { throw Problem.exportNotConfirmed }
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
    try requireConfirmation(call)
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
  fileprivate static let exportNotConfirmed: Problem = Problem(
    "export_not_confirmed", status: 403,
    en: "An export needs a one-time code. Start it again.",
    de: "Ein Export braucht einen Einmalcode. Starten Sie ihn erneut.",
    ar: "يحتاج التصدير إلى رمز لمرة واحدة. ابدأه من جديد.")
}
