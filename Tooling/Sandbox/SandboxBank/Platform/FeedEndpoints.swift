import CoreHTTP
import CoreStorage
import Foundation
import Primitives

/// Change feeds, and the events that say when to read them.
enum FeedEndpoints {
  static let all: [Endpoint] = [
    Endpoint("GET", "/v1/feeds/{name}", .customer, respond: page),
    .json("GET", "/v1/events", .customer, events),
  ]

  private static let sharedFeeds: Set<String> = Set(Products.all.flatMap(\.sharedFeeds))

  /// SQLite writes each `API.Change` from the stored JSON, so a long history is served with nothing decoded.
  private static let changeColumn: String = """
    '{"id":' || json_quote(id) || ',"position":' || position
      || coalesce(',"replaces":"' || replaces || '"', '')
      || coalesce(',"item":' || body, ',"deleted":true') || '}'
    """

  private static let changesQuery: String = """
    SELECT seq, \(changeColumn)
    FROM documents WHERE owner = ? AND shelf = ? AND seq > ? ORDER BY seq LIMIT ?
    """

  /// No index has positions. But a document's `seq` is never below its position, so the newest items are among those
  /// that have changed since the lowest position of the latest changes.
  private static let newestItemsQuery: String = """
    SELECT \(changeColumn)
    FROM documents WHERE owner = ?1 AND shelf = ?2 AND body NOT NULL AND seq >= (
      SELECT min(position) FROM (
        SELECT position FROM documents WHERE owner = ?1 AND shelf = ?2 AND body NOT NULL ORDER BY seq DESC LIMIT ?3))
    ORDER BY position DESC LIMIT ?3
    """

  /// A feed that has never had an item is empty, and so is a feed of another customer.
  private static func page(_ call: APICall) throws -> HTTPResponse {
    guard call.id.isFeedName else { throw Problem.notFound }
    let limit = try call.number("limit", in: 1...5000, default: 500)
    let previewSize = try call.number("preview", in: 1...500, default: 0)
    let cursors = try FeedCursors(call.store)
    let start = try call.request.query["cursor"].map(cursors.position) ?? 0
    guard let start else { throw Problem.cursorExpired }

    let database = call.store.database
    let owner = sharedFeeds.contains(call.id) ? "" : call.store.owner
    if previewSize > 0, call.request.query["cursor"] == nil {
      let newest = try database.rows(newestItemsQuery, owner, call.id, previewSize + 1) { $0.data(0) }
      if newest.count > previewSize {
        return response(with: newest.dropLast(), cursor: try cursors.cursor(at: 0), hasMore: true, isPreview: true)
      }
    }
    let rows = try database.rows(changesQuery, owner, call.id, start, limit + 1) {
      (position: $0.integer(0), change: $0.data(1))
    }
    let page = rows.prefix(limit)
    let cursor = try cursors.cursor(at: page.last?.position ?? start)
    return response(with: page.map(\.change), cursor: cursor, hasMore: rows.count > limit, isPreview: false)
  }

  private static func response(with changes: [Data], cursor: String, hasMore: Bool, isPreview: Bool) -> HTTPResponse {
    let preview = isPreview ? #""preview":true,"# : ""
    var body = #"{"cursor":"\#(cursor)","more":\#(hasMore),\#(preview)"changes":["#.data
    for (index, change) in changes.enumerated() {
      if index > 0 { body.append(UInt8(ascii: ",")) }
      body.append(change)
    }
    return HTTPResponse(200, type: "application/json", body: body + "]}".data)
  }

  /// It answers at once. `BankServer` holds a request with `wait` until there is something to tell.
  private static func events(_ call: APICall) throws -> API.Events {
    _ = try call.number("wait", in: 0...30, default: 0)
    let database = call.store.database
    let cursors = try FeedCursors(call.store)
    let newest = try database.rows("SELECT max(seq) FROM documents") { $0.integer(0) }
    let latest = newest.first ?? 0
    // With an expired cursor, every feed counts as changed.
    let start = try call.request.query["cursor"].map { try cursors.position(of: $0) ?? 0 }
    let sql = """
      SELECT DISTINCT shelf FROM documents NOT INDEXED
      WHERE seq > ? AND owner IN (?, '')
      """
    let changed = try database.rows(sql, start ?? latest, call.store.owner) { $0.text(0) }
    return API.Events(
      cursor: try cursors.cursor(at: latest),
      feeds: changed.filter(\.isFeedName).sorted())
  }
}

extension Problem {
  fileprivate static let cursorExpired: Problem = Problem(
    "cursor_expired", status: 410,
    "The cursor is no longer valid. Read the feed from its start.")
}
