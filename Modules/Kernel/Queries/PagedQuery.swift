import ServiceErrors

/// Part of a long list.
public struct Page<Item> {
  public let items: [Item]
  /// Where the next page starts, or nil after the last.
  public let next: Int64?

  public init(_ items: [Item], next: Int64? = nil) {
    self.items = items
    self.next = next
  }
}

extension Page: Sendable where Item: Sendable {}

/// A list that is too long to read whole, newest first. Its pages are read off the main actor.
@MainActor
public struct PagedQuery<Item: Sendable> {
  public typealias Filter = @Sendable (Item) -> Bool
  public typealias Read =
    @MainActor (_ start: Int64?, _ size: Int, _ filter: @escaping Filter)
    async throws(ServiceError) -> Page<Item>

  /// The list's age, refresh and signals.
  public let status: LiveQuery<Void>
  public let page: Read

  public init(status: LiveQuery<Void>, page: @escaping Read) {
    self.status = status
    self.page = page
  }

  /// The same list with each item transformed. A filter on the result sees the transformed items.
  public func map<Other: Sendable>(_ transform: @escaping @Sendable (Item) -> Other) -> PagedQuery<Other> {
    PagedQuery<Other>(status: status) { (start, size, filter) throws(ServiceError) in
      let source = try await page(start, size) { filter(transform($0)) }
      return Page(source.items.map(transform), next: source.next)
    }
  }

  /// Only the items that pass.
  public func filter(_ isIncluded: @escaping Filter) -> PagedQuery {
    PagedQuery(status: status) { (start, size, filter) throws(ServiceError) in
      try await page(start, size) { isIncluded($0) && filter($0) }
    }
  }
}
