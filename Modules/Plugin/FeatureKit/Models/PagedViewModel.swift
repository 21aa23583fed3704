import Observation
import SharedKernel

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
    (search, next) = (text, nil)
    load(from: nil, count: pageSize)
  }

  public func showMore() async {
    await reading?.value
    if let next { load(from: next, count: pageSize) }
    await reading?.value
  }

  /// As much is read again as was shown, so that a sync does not throw the person back to the top.
  override func didRead() { if value != nil { load(from: nil, count: max(items?.count ?? 0, pageSize)) } }

  private func load(from start: Int64?, count: Int) {
    let (search, searchText, locale) = (search.trimmed, searchText, host?.locale ?? .standard)
    reading?.cancel()
    let task = Task {
      do throws(ServiceError) {
        let page = try await list.page(start, count) { item in
          searchText(item, locale).map { search.isEmpty || $0.matches(search: search) } == true
        }
        guard !Task.isCancelled else { return }
        (items, next, listProblem) = ((start == nil ? [] : items ?? []) + page.items, page.next, nil)
      } catch { listProblem = error }
    }
    reading = task
    host?.work.start { await task.value }
  }
}
