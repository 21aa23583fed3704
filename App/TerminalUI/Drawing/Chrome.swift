import AppShell
import DesignSystem
import DesignTokens
import FeatureInterface
import ScreenKit

/// The lines above and below the page: title, age, tabs and key hints.
@MainActor
struct Chrome {
  let app: AppCoordinator
  let width: Int

  func header(of screen: Screen, isBusy: Bool) -> [Line] {
    let strings = TerminalStrings(locale: app.locale)
    let trail = app.trail.isEmpty ? "" : app.trail.joined(separator: " › ") + " › "
    let title = [
      Span("  " + ((trail + screen.title).columns < width - 2 ? trail : ""), .secondary),
      Span(screen.title, bold: true),
    ]
    let status =
      isBusy
      ? Span("  " + strings.working, .accent)
      : Span("  " + (screen.status?.content ?? ""), screen.status?.tone ?? .secondary)
    return [title, [status], rule]
  }

  func footer(focused field: Field?) -> [Line] {
    let strings = TerminalStrings(locale: app.locale)
    let isRoomy = app.tabs.map(\.title).joined().columns + app.tabs.count * 4 < width
    let tabs = app.tabs.numbered.map { number, tab in
      var span = Span(
        isRoomy || tab.isCurrent ? " \(number) \(tab.title) " : " \(number) ", tab.isCurrent ? .accent : .secondary,
        bold: tab.isCurrent)
      span.isMarked = tab.isCurrent
      return span
    }
    let sideways = field.map { $0.options.isEmpty ? nil : strings.choose } ?? (tabs.isEmpty ? nil : strings.tabs)
    let hints = [strings.move, strings.press, sideways, app.canGoBack ? strings.back : nil, strings.quit].compactMap(
      \.self
    ).joined(separator: " · ")
    return [rule] + (tabs.isEmpty ? [] : [[Span(" ")] + tabs])
      + hints.wrapped(to: width - 2).map { [Span("  " + $0, .secondary)] }
  }

  private var rule: Line { [Span(String(repeating: "─", count: max(width, 0)), .secondary)] }
}
