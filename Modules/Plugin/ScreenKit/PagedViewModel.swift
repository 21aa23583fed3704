import FeatureInterface
import Localization
import Observation
import Primitives
import Queries
import ServiceErrors

/// A long list under a header, a page at a time, with a search.
@MainActor @Observable
public final class PagedViewModel<Header, Item: Sendable>: CachedViewModel<Header> {
  /// Nil until the first page has been read.
  public private(set) var items: [Item]?
  public private(set) var listProblem: ServiceError?
  /// How many items were passed over because this release cannot read them.
  public private(set) var unreadableCount: Int = 0
  /// Whether only the newest items have arrived, so that the list and a search may lack some.
  public private(set) var isPreview: Bool = false
  public private(set) var search: String = ""
  private var next: Int64?
  private let list: PagedQuery<Item>
  private let pageSize: Int
  private let searchText: @Sendable (Item, LocaleID) -> String?
  private let searchScope: (@MainActor (SearchQuery, LocaleID) -> ListScope)?
  @ObservationIgnored private var reading: Task<Void, Never>?

  /// - Parameters:
  ///   - searchText: What a search looks in, or nil for an item that is not for this locale.
  ///   - searchScope: For a list with an index, the part of it that holds every match of a search.
  public init(
    _ list: PagedQuery<Item>, under header: LiveQuery<Header>, pageSize: Int = 25,
    searchText: @escaping @Sendable (Item, LocaleID) -> String? = { _, _ in "" },
    searchScope: (@MainActor (SearchQuery, LocaleID) -> ListScope)? = nil
  ) {
    self.list = list
    self.pageSize = pageSize
    self.searchText = searchText
    self.searchScope = searchScope
    super.init(header.combined(with: list.previewStatus) { header, _ in header }, isEmpty: { _ in false })
  }

  public var hasMore: Bool { next != nil }

  public func find(_ text: String) {
    guard text != search else { return }
    search = text
    next = nil
    load(from: nil, count: pageSize)
  }

  public func showMore() async {
    await reading?.value
    if let next { load(from: next, count: pageSize) }
    await reading?.value
  }

  /// Reloads as many items as were shown, so that a sync keeps the customer's place in the list.
  public override func didRead() {
    guard value != nil else { return }
    load(from: nil, count: max(items?.count ?? 0, pageSize))
  }

  private func load(from start: Int64?, count: Int) {
    let query = SearchQuery(search)
    let locale = host?.locale ?? .standard
    let scope = query.words.isEmpty ? nil : searchScope?(query, locale)
    let list = scope.map { self.list.narrowed(to: $0) } ?? self.list
    reading?.cancel()
    let task = Task {
      do throws(ServiceError) {
        // This is asked first, since the rest may arrive while the page is read.
        let isWhole = try list.status.read() != nil
        let page = try await list.page(start, count) { [searchText] item in
          guard let text = searchText(item, locale) else { return false }
          return query.matches(text)
        }
        guard !Task.isCancelled else { return }
        let earlier = start == nil ? [] : items ?? []
        items = earlier + page.items
        unreadableCount = (start == nil ? 0 : unreadableCount) + page.unreadableCount
        isPreview = !isWhole || (start != nil && isPreview)
        next = page.next
        listProblem = nil
      } catch {
        listProblem = error
      }
    }
    reading = task
    host?.work.start { await task.value }
  }
}
