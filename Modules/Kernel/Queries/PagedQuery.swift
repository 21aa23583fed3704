import ServiceErrors

/// Part of a long list.
public struct Page<Item> {
  public let items: [Item]
  /// Where the next page starts, or nil after the last.
  public let next: Int64?
  /// How many items were passed over because this release cannot read them.
  public let unreadableCount: Int

  public init(_ items: [Item], next: Int64? = nil, unreadableCount: Int = 0) {
    self.items = items
    self.next = next
    self.unreadableCount = unreadableCount
  }

  func replacingItems<Other>(with items: [Other]) -> Page<Other> {
    Page<Other>(items, next: next, unreadableCount: unreadableCount)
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
  public typealias Visit = @MainActor (Page<Item>) throws(ServiceError) -> Void
  public typealias Scan = @MainActor (_ visit: Visit) async throws(ServiceError) -> Void

  private static var scanPageSize: Int { 2000 }

  /// The list's age, refresh and signals. It reads as nil until the whole list has arrived.
  public let status: LiveQuery<Void>
  /// Like `status`, but it already has a value while `page` reads only a preview of the newest items.
  public let previewStatus: LiveQuery<Void>
  public let page: Read
  /// Visits the whole list a batch at a time, oldest first.
  public let scan: Scan
  private let narrow: (@MainActor (ListScope) -> PagedQuery)?

  /// A list with no index, whose `scan` holds all of it in memory.
  public init(status: LiveQuery<Void>, page: @escaping Read) {
    self.status = status
    previewStatus = status
    self.page = page
    narrow = nil
    scan = { (visit) throws(ServiceError) in
      var pages: [Page<Item>] = []
      repeat {
        pages.append(try await page(pages.last?.next, Self.scanPageSize) { _ in true })
      } while pages.last?.next != nil
      for page in pages.reversed() {
        try visit(page.replacingItems(with: Array(page.items.reversed())))
      }
    }
  }

  public init(
    status: LiveQuery<Void>,
    previewStatus: LiveQuery<Void>? = nil,
    page: @escaping Read,
    scan: @escaping Scan,
    narrow: @escaping @MainActor (ListScope) -> PagedQuery
  ) {
    self.status = status
    self.previewStatus = previewStatus ?? status
    self.page = page
    self.scan = scan
    self.narrow = narrow
  }

  /// The same list, which may now leave out what is outside the scope. It replaces an earlier scope.
  public func narrowed(to scope: ListScope) -> PagedQuery {
    narrow?(scope) ?? self
  }

  /// The same list with each item transformed. A filter on the result sees the transformed items.
  public func map<Other: Sendable>(_ transform: @escaping @Sendable (Item) -> Other) -> PagedQuery<Other> {
    PagedQuery<Other>(
      status: status,
      previewStatus: previewStatus,
      page: { (start, size, filter) throws(ServiceError) in
        let source = try await page(start, size) { filter(transform($0)) }
        return source.replacingItems(with: source.items.map(transform))
      },
      scan: { (visit) throws(ServiceError) in
        try await scan { (batch) throws(ServiceError) in
          try visit(batch.replacingItems(with: batch.items.map(transform)))
        }
      },
      narrow: { narrowed(to: $0).map(transform) }
    )
  }

  /// Only the items that pass.
  public func filter(_ isIncluded: @escaping Filter) -> PagedQuery {
    PagedQuery(
      status: status,
      previewStatus: previewStatus,
      page: { (start, size, filter) throws(ServiceError) in
        try await page(start, size) { isIncluded($0) && filter($0) }
      },
      scan: { (visit) throws(ServiceError) in
        try await scan { (batch) throws(ServiceError) in
          try visit(batch.replacingItems(with: batch.items.filter(isIncluded)))
        }
      },
      narrow: { narrowed(to: $0).filter(isIncluded) }
    )
  }
}
