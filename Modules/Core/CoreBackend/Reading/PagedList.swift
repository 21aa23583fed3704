/// Where an ordinary REST API serves a list, and how its pages follow each other.
///
/// A place in a reply is given as its keys from the top down, so `["meta", "next"]` is `{"meta": {"next": …}}`.
public struct PagedList: Sendable {
  public enum Paging: Sendable {
    /// The reply holds a string or a number, which goes back as this query parameter.
    case cursor(at: [String], parameter: String)
    /// The reply holds the next page's URL, whole or relative.
    case link(at: [String])
    /// The `Link` header has the next page's URL, with `rel="next"`.
    case linkHeader
  }

  public enum Order: Sendable {
    case oldestFirst, newestFirst
  }

  public let path: [String]
  public let query: [String: String]
  public let items: [String]
  public let paging: Paging
  public let hasMore: [String]?
  public let order: Order

  /// The list ends at a page whose cursor or link is missing, null or empty.
  /// - Parameters:
  ///   - path: What follows the API's base path.
  ///   - items: The place of the array of items. Leave it empty if the whole reply is the array.
  ///   - hasMore: The place of a Boolean that is false on the last page, for a server that always sends a cursor.
  ///   - order: How the server sorts it. `Backend.list` gives the oldest first, and `Backend.paged` the newest.
  public init(
    _ path: [String],
    query: [String: String] = [:],
    items: [String] = [],
    paging: Paging,
    hasMore: [String]? = nil,
    order: Order = .oldestFirst
  ) {
    self.path = path
    self.query = query
    self.items = items
    self.paging = paging
    self.hasMore = hasMore
    self.order = order
  }
}
