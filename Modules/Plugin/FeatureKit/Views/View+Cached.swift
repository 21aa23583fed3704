import DesignSystem
import DesignTokens
import DomainMoney
import Foundation
import SharedKernel

extension View {
  /// Shows each state of a cached screen the way that every feature does, with the age of its data.
  /// - Parameters:
  ///   - masks: Whether it has amounts or numbers to reveal.
  ///   - actions: What shows below the content, and also when there is none.
  public func screen<Value>(
    _ title: String, _ model: CachedViewModel<Value>, empty: String = "", masks: Bool = false,
    @ScreenBuilder content: (Value) -> [Element], @ScreenBuilder actions: () -> [Element] = { [] }
  ) -> Screen {
    var screen: Screen
    switch model.state {
    case .loading: return Screen(title, state: .loading) { Text(common.loading, tone: .secondary) }
    case .failed(let error):
      return Screen(title, state: .failed) {
        Notice(error.explanation(locale), tone: .critical)
        Button(common.retry, id: "retry", role: .primary) { await model.refresh() }
      }
    case .empty:
      screen = Screen(title, state: .empty) {
        Text(empty, tone: .secondary)
        actions()
      }
    case .content(let value): screen = Screen(title) { content(value) + actions() }
    }
    if masks { screen.toolbar.append(revealButton) }
    guard let fetchedAt = model.fetchedAt else { return screen }
    let age = host.now.timeIntervalSince(fetchedAt)
    screen.status =
      age > .hours(24)
      ? Text(common.stale(age), style: .caption, tone: .warning)
      : Text(common.updated(age), style: .caption, tone: .secondary)
    screen.toolbar.append(Button(common.refresh, id: "refresh") { await model.refresh() })
    // The shell has its own mark for being offline.
    if let problem = model.refreshProblem, problem != .offline {
      screen.elements.insert(.notice(Notice(problem.explanation(locale), tone: .warning)), at: 0)
    }
    return screen
  }

  public var revealButton: Button {
    Button(host.isRevealed ? common.hide : common.reveal, id: host.isRevealed ? "hide" : "reveal") { [host] in
      host.isRevealed.toggle()
    }
  }

  /// A part of the home screen.
  public func tile<Value>(_ model: CachedViewModel<Value>, @ScreenBuilder content: (Value) -> [Element]) -> Screen {
    var tile = screen("", model, content: content)
    if model.value == nil { tile.elements = [] }
    return tile
  }

  /// How a one-press action ended. That it is done shows in the content.
  @ScreenBuilder
  public func outcome<Value, Intent>(of model: ActionViewModel<Value, Intent>) -> [Element] {
    if case .failed(let error) = model.outcome { Notice(error.explanation(locale), tone: .critical) }
    if case .unknown = model.outcome { Notice(common.unknownAdvice, tone: .warning) }
  }

  public func searchField<Header, Item>(of model: PagedViewModel<Header, Item>) -> Field {
    Field(common.search, id: "search", kind: .search, value: model.search) { model.find($0) }
  }

  /// The pages that have been read, and the way to the next.
  @ScreenBuilder
  public func pages<Header, Item>(
    of model: PagedViewModel<Header, Item>, empty: String, @ScreenBuilder content: ([Item]) -> [Element]
  ) -> [Element] {
    if let problem = model.listProblem { Notice(problem.explanation(locale), tone: .critical) }
    if let items = model.items {
      if items.isEmpty {
        Text(model.search.trimmed.isEmpty ? empty : common.noMatch, tone: .secondary)
      } else {
        content(items)
      }
    }
    if model.hasMore { Button(common.more, id: "more", role: .paging) { await model.showMore() } }
  }

  /// The outbox: what waits, what is unknown, and ends that the person has not seen.
  @ScreenBuilder
  public func list(_ operations: [PendingOperation], act: @escaping @MainActor (PendingIntent) async -> Void)
    -> [Element]
  {
    Section(common.pending) {
      for (number, operation) in operations.numbered {
        Row(
          [host.title(ofOperation: operation.kind), operation.label.subject].compactMap(\.self).joined(separator: ": "),
          detail: common.detail(of: operation.state), value: operation.label.amount.map { masked($0) },
          badge: common.badge(for: operation.state))
        if operation.state.hasEnded {
          Button(common.dismiss, id: "dismiss-\(number)") { await act(.dismiss(operation.id)) }
        } else {
          Button(common.cancel, id: "cancel-\(number)", role: .destructive) { await act(.cancel(operation.id)) }
        }
      }
      if operations.contains(where: { !$0.state.hasEnded }) {
        Button(common.retry, id: "send-pending") { await act(.retry) }
      }
    }
  }
}
