import FeatureInterface
import Foundation
import Observation
import Queries
import ServiceErrors

/// Shows what the cache has at once, asks the bank if that is stale, and follows every change.
@MainActor @Observable
open class CachedViewModel<Value>: ViewModel {
  public private(set) var state: ViewState<Value> = .loading
  public private(set) var fetchedAt: Date?
  /// Whether the bank is known to have changes that the content lacks.
  public private(set) var isOutdated: Bool = false
  /// Whether a write of unknown outcome may have changed the content.
  public private(set) var isInDoubt: Bool = false
  /// Why the last refresh failed, while older content shows.
  public private(set) var refreshProblem: ServiceError?
  @ObservationIgnored public private(set) weak var host: (any ScreenHost)?
  private let query: LiveQuery<Value>
  private let isEmpty: (Value) -> Bool
  @ObservationIgnored private var subscription: Subscription?
  /// Whether the cache had a value when it was last read without an error.
  @ObservationIgnored private var hasValue: Bool = false

  /// - Parameter isEmpty: By default a value is empty if it is a collection with nothing in it.
  public init(_ query: LiveQuery<Value>, isEmpty: ((Value) -> Bool)? = nil) {
    self.query = query
    self.isEmpty = isEmpty ?? { ($0 as? any Collection)?.isEmpty == true }
  }

  public var value: Value? {
    guard case .content(let value) = state else { return nil }
    return value
  }

  open func appear(in host: any ScreenHost) {
    self.host = host
    if subscription == nil {
      subscription = Subscription(to: query.signals) { [weak self] in self?.cacheChanged() }
    }
    read()
    host.work.start { await self.refresh(.ifStale) }
  }

  open func close() { subscription = nil }

  open func didDraw() {}

  public func refresh(_ urgency: Refresh = .now) async {
    refreshProblem = await query.refresh(urgency)
    read()
    // Nothing more is on its way, so the customer gets a button and not an endless wait.
    if case .loading = state {
      refreshProblem = .bankUnavailable
      read()
    }
  }

  /// For subclasses: the state has just been read from the cache.
  open func didRead() {}

  /// Reads the cache again. A subclass that follows further signals calls it for each.
  public func cacheChanged() {
    let hadValue = hasValue
    read()
    // A signal that brings no content, or leaves it outdated, does not make up for a failed refresh.
    if hasValue, !isOutdated { refreshProblem = nil }
    // The cache is empty again after it was rebuilt from damage, and nothing else would refill it.
    if hadValue, !hasValue {
      host?.work.start { await self.refresh(.ifStale) }
    }
  }

  private func read() {
    do {
      let cached = try query.read()
      hasValue = cached != nil
      fetchedAt = cached?.fetchedAt
      isOutdated = cached?.isOutdated == true
      isInDoubt = cached?.isInDoubt == true
      if let cached {
        state = isEmpty(cached.value) ? .empty : .content(cached.value)
      } else if let refreshProblem {
        state = .failed(refreshProblem)
      } else {
        state = .loading
      }
    } catch {
      state = .failed(error)
    }
    didRead()
  }
}
