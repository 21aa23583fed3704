import DesignSystem
import DesignTokens
import FeatureInterface
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors

extension View {
  /// Shows each state of a cached screen the way that every feature does, with the age of its data.
  /// - Parameter actions: What shows below the content, and also when there is none.
  public func screen<Value>(
    _ title: String, _ model: CachedViewModel<Value>, empty: String = "",
    @ScreenBuilder content: (Value) -> [Element], @ScreenBuilder actions: () -> [Element] = { [] }
  ) -> Screen {
    var screen: Screen
    switch model.state {
    case .loading:
      return Screen(title, state: .loading) { Text(common.loading, tone: .secondary) }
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
    case .content(let value):
      screen = Screen(title) { content(value) + actions() }
    }
    guard let fetchedAt = model.fetchedAt else { return screen }
    let age = host.now.timeIntervalSince(fetchedAt)
    screen.dataAge = age
    screen.status = status(of: model, age: age)
    screen.toolbar.append(Button(common.refresh, id: "refresh") { await model.refresh() })
    // The shell shows its own notice for being offline.
    if let problem = model.refreshProblem, problem != .offline {
      let notice = Notice(problem.explanation(locale), tone: .warning)
      screen.elements.insert(.notice(notice), at: 0)
    }
    return screen
  }

  /// A part of the home screen. It is empty until there is content.
  public func tile<Value>(
    _ model: CachedViewModel<Value>,
    @ScreenBuilder content: (Value) -> [Element]
  ) -> Screen {
    var tile = screen("", model, content: content)
    if model.value == nil { tile.elements = [] }
    return tile
  }

  /// A notice for a one-press action that failed or whose outcome is unknown. Success shows in the content.
  @ScreenBuilder
  public func outcome<Value, Intent>(of model: ActionViewModel<Value, Intent>) -> [Element] {
    for error in model.urgentFailures { Notice(error.explanation(locale), tone: .critical) }
    if case .failed(let error) = model.outcome { Notice(error.explanation(locale), tone: .critical) }
    if case .unknown = model.outcome {
      let remedy = model.operation?.remedy ?? .settle
      Notice(remedy == .resend ? common.resendFromHomeAdvice : common.advice(for: remedy), tone: .warning)
    }
  }

  private func status<Value>(of model: CachedViewModel<Value>, age: TimeInterval) -> Text {
    guard age > .hours(24) else {
      if model.isOutdated { return Text(common.outdated, style: .caption, tone: .warning) }
      if model.isInDoubt { return Text(common.inDoubt, style: .caption, tone: .warning) }
      return Text(common.updated(age), style: .caption, tone: .secondary)
    }
    return Text(common.stale(age), style: .caption, tone: .warning)
  }
}
