import CoreBackend
import CoreHTTP
import CoreStorage
import Foundation
import Primitives
import ServiceErrors

/// One page of a plain list, as the bank sent it.
struct ListPage: Sendable {
  struct Item: Sendable {
    let id: String
    /// Kept as the bank wrote it, so that a later release finds the fields that this one does not know.
    let json: Data
  }

  let items: [Item]
  /// The next page's cursor or link. Nil on the last page.
  let next: String?

  /// Throws unless the items are where the list says, and each of them decodes.
  @concurrent
  static func decode(
    _ response: HTTPResponse,
    of list: PagedList,
    readID: @Sendable (Data) throws -> String
  ) async throws(ServiceError) -> ListPage {
    guard response.status != 204 else { return ListPage(items: [], next: nil) }
    do {
      let body = try JSONText(response.body)
      guard try !body.reportsErrors() else { throw ServiceError.unreadableReply }
      let items = try body.elements(at: list.items).map { Item(id: try readID($0), json: $0) }
      return ListPage(items: items, next: try next(of: list, body: body, headers: response.headers))
    } catch {
      throw .unreadableReply
    }
  }

  private static func next(of list: PagedList, body: JSONText, headers: [String: String]) throws -> String? {
    let hasMore = try list.hasMore.map(body.isTrue)
    if hasMore == false { return nil }
    let next: String? =
      switch list.paging {
      case .cursor(let place, _), .link(let place): try body.scalar(at: place)
      case .linkHeader: headers["link"].flatMap(nextLink)
      }
    if let next, !next.isEmpty { return next }
    // Taking this for the last page would drop the rest of the list.
    if hasMore == true { throw ServiceError.unreadableReply }
    return nil
  }

  /// The target whose relations include `next`, in a header as RFC 8288 has it.
  private static func nextLink(in header: String) -> String? {
    let links = header.matches(of: /<([^>]*)>((?:"(?:[^"\\]|\\.)*"|[^",])*)/)
    let next = links.first { link in
      let parameters = link.2.matches(of: /;\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/)
      guard let relation = parameters.first(where: { $0.1.lowercased() == "rel" }) else { return false }
      let names = relation.2 ?? relation.3 ?? ""
      return names.lowercased().split(separator: " ").contains("next")
    }
    return next.map { String($0.1) }
  }
}

/// A JSON document whose parts are read as text. `JSONDecoder` cannot return the text of a value, and SQLite can.
private struct JSONText {
  private let text: String
  private let database: Database

  init(_ body: Data) throws {
    text = body.text
    database = try Database(path: ":memory:", migrations: [])
  }

  /// Some servers write an empty array as null. A missing one is an error, so a wrong place cannot empty the list.
  func elements(at place: [String]) throws -> [Data] {
    switch try type(at: place) {
    case "null": []
    case "array": try database.rows("SELECT value FROM json_each(?, ?)", text, path(place)) { $0.data(0) }
    default: throw ServiceError.unreadableReply
    }
  }

  /// Some servers answer 200 with `errors`, and with null or only a part of the items.
  func reportsErrors() throws -> Bool {
    try type(at: ["error"]) == "object" || (type(at: ["errors"]) == "array" && !elements(at: ["errors"]).isEmpty)
  }

  /// A string or a whole number. Nil if it is missing or null.
  func scalar(at place: [String]) throws -> String? {
    switch try type(at: place) {
    case "missing", "null": nil
    case "text", "integer": try database.rows("SELECT ? ->> ?", text, path(place)) { $0.text(0) }.first
    default: throw ServiceError.unreadableReply
    }
  }

  func isTrue(at place: [String]) throws -> Bool {
    let type = try type(at: place)
    guard type == "true" || type == "false" else { throw ServiceError.unreadableReply }
    return type == "true"
  }

  private func type(at place: [String]) throws -> String? {
    try database.rows("SELECT coalesce(json_type(?, ?), 'missing')", text, path(place)) { $0.text(0) }.first
  }

  private func path(_ place: [String]) -> String {
    "$" + place.map { ".\"\($0)\"" }.joined()
  }
}
