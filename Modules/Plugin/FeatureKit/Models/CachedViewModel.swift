import Foundation
import Observation
import SharedKernel

/// The one state of a view model that loads something.
public enum ViewState<Content> {
  case loading
  case content(Content)
  case empty
  case failed(ServiceError)
}

/// Shows what the cache has at once, asks the bank if that is stale, and follows every change.
@MainActor @Observable
public class CachedViewModel<Value>: ViewModel {
  public private(set) var state: ViewState<Value> = .loading
  public private(set) var fetchedAt: Date?
  /// Why the last refresh failed, while older content shows.
  public private(set) var refreshProblem: ServiceError?
  @ObservationIgnored weak var host: (any ScreenHost)?
  private let query: LiveQuery<Value>
  private let isEmpty: (Value) -> Bool
  @ObservationIgnored private var subscription: Subscription?

  /// - Parameter isEmpty: By default a value is empty if it is a collection with nothing in it.
  public init(_ query: LiveQuery<Value>, isEmpty: ((Value) -> Bool)? = nil) {
    self.query = query
    self.isEmpty = isEmpty ?? { ($0 as? any Collection)?.isEmpty == true }
  }

  public var value: Value? { if case .content(let value) = state { value } else { nil } }

  public func appear(in host: any ScreenHost) {
    self.host = host
    subscription = subscription ?? Subscription(to: query.signals) { [weak self] in self?.cacheChanged() }
    read()
    host.work.start { await self.refresh(.ifStale) }
  }

  public func close() { subscription = nil }

  public func refresh(_ urgency: Refresh = .now) async {
    refreshProblem = await query.refresh(urgency)
    read()
  }

  /// For subclasses: the state has just been read from the cache.
  func didRead() {}

  private func cacheChanged() {
    let hadAnswer = fetchedAt != nil
    refreshProblem = nil
    read()
    // A damaged cache has been started again, and nothing else would fill it.
    if hadAnswer, case .loading = state { host?.work.start { await self.refresh(.ifStale) } }
  }

  private func read() {
    do {
      let cached = try query.read()
      fetchedAt = cached?.fetchedAt
      state =
        cached.map { isEmpty($0.value) ? .empty : .content($0.value) } ?? refreshProblem.map(ViewState.failed)
        ?? .loading
    } catch {
      state = .failed(error)
    }
    didRead()
  }
}
