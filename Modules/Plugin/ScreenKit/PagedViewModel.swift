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
  public private(set) var search: String = ""
  private var next: Int64?
  private let list: PagedQuery<Item>
  private let pageSize: Int
  private let searchText: @Sendable (Item, LocaleID) -> String?
  @ObservationIgnored private var reading: Task<Void, Never>?

  /// - Parameter searchText: What a search looks in, or nil for an item that is not for this locale.
  public init(
    _ list: PagedQuery<Item>, under header: LiveQuery<Header>, pageSize: Int = 25,
    searchText: @escaping @Sendable (Item, LocaleID) -> String? = { _, _ in "" }
  ) {
    self.list = list
    self.pageSize = pageSize
    self.searchText = searchText
    super.init(header.combined(with: list.status) { header, _ in header }, isEmpty: { _ in false })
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

  /// Reloads as many items as were shown, so that a sync keeps the person's place in the list.
  public override func didRead() {
    guard value != nil else { return }
    load(from: nil, count: max(items?.count ?? 0, pageSize))
  }

  private func load(from start: Int64?, count: Int) {
    let search = search.trimmed
    let locale = host?.locale ?? .standard
    reading?.cancel()
    let task = Task {
      do throws(ServiceError) {
        let page = try await list.page(start, count) { [searchText] item in
          guard let text = searchText(item, locale) else { return false }
          return search.isEmpty || text.matches(search: search)
        }
        guard !Task.isCancelled else { return }
        let earlier = start == nil ? [] : items ?? []
        items = earlier + page.items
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
