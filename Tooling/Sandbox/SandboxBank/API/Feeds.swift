import CoreHTTP
import CoreStorage
import Foundation
import SharedKernel

/// Change feeds, and the events that say when to read them.
enum Feeds {
  private struct Events: Encodable {
    let cursor: String
    let feeds: [String]
  }

  private static let banksOwn: Set<String> = [Instrument.shelf.name, Article.shelf.name, LoanOffer.shelf.name]
  private static let expired: Problem = Problem(
    "cursor_expired", status: 410, "The cursor is no longer valid. Read the feed from its start.")

  static let endpoints: [Endpoint] = [
    Endpoint("GET", "/v1/feeds/{name}", .customer, raw: page), .json("GET", "/v1/events", .customer, events),
  ]

  /// Documents are stored as JSON, so SQLite writes each change and nothing is decoded. A feed that has never had an
  /// item is empty, which is also all that another customer's feed shows.
  private static func page(_ call: Call) throws -> HTTPResponse {
    guard !call.id.hasPrefix("_") else { throw Problem.notFound }
    let limit = try call.number("limit", in: 1...5000, default: 500)
    let epoch = try call.desk.charter.epoch
    guard let start = call.request.query["cursor"].map({ place(of: $0, in: epoch) }) ?? 0 else { throw expired }
    let rows = try call.desk.database.rows(
      """
      SELECT seq, '{"id":' || json_quote(id) || ',"position":' || position || coalesce(',"replaces":"' || replaces || '"', '')
        || coalesce(',"item":' || body, ',"deleted":true') || '}'
      FROM documents WHERE owner = ? AND shelf = ? AND seq > ? ORDER BY seq LIMIT ?
      """, banksOwn.contains(call.id) ? "" : call.desk.owner, call.id, start, limit + 1
    ) { (seq: $0.integer(0), change: $0.data(1)) }
    var body =
      #"{"cursor":"\#(cursor(at: rows.prefix(limit).last?.seq ?? start, in: epoch))","more":\#(rows.count > limit),"changes":["#
      .data
    for (index, row) in rows.prefix(limit).enumerated() {
      if index > 0 { body.append(UInt8(ascii: ",")) }
      body.append(row.change)
    }
    return HTTPResponse(200, type: "application/json", body: body + "]}".data)
  }

  /// It answers at once. The server in front holds a request with `wait` until there is something to tell.
  private static func events(_ call: Call) throws -> Events {
    _ = try call.number("wait", in: 0...30, default: 0)
    let epoch = try call.desk.charter.epoch
    let latest = try call.desk.database.rows("SELECT max(seq) FROM documents") { $0.integer(0) }.first ?? 0
    let start = call.request.query["cursor"].map { place(of: $0, in: epoch) ?? 0 } ?? latest
    let shelves = try call.desk.database.rows(
      "SELECT DISTINCT shelf FROM documents NOT INDEXED WHERE seq > ? AND owner IN (?, '')", start, call.desk.owner
    ) { $0.text(0) }
    return Events(cursor: cursor(at: latest, in: epoch), feeds: shelves.filter { !$0.hasPrefix("_") }.sorted())
  }

  private static func cursor(at seq: Int64, in epoch: String) -> String { "\(epoch):\(seq)".data.base64URL }

  private static func place(of cursor: String, in epoch: String) -> Int64? {
    guard let text = Data(base64URL: cursor)?.text, text.hasPrefix(epoch + ":") else { return nil }
    return Int64(text.dropFirst(epoch.count + 1))
  }
}
