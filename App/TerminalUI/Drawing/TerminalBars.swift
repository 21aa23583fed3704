import AppShell
import DesignSystem
import DesignTokens
import FeatureInterface
import Localization
import ScreenKit

/// The lines above and below the page: title, age, tabs and key hints.
@MainActor
struct TerminalBars {
  let app: AppCoordinator
  let width: Int

  func header(of screen: Screen, isBusy: Bool) -> [Line] {
    let strings = TerminalStrings(locale: app.locale)
    let trail = app.breadcrumbs.isEmpty ? "" : app.breadcrumbs.joined(separator: " › ") + " › "
    let trailFits = (trail + screen.title).columns < width - 2
    let title = [Span("  " + (trailFits ? trail : ""), .secondary), Span(screen.title, bold: true)]
    let age = Span("  " + (screen.status?.content ?? ""), screen.status?.tone ?? .secondary)
    let status = isBusy ? Span("  " + strings.working, .accent) : age
    return [title, [status], rule]
  }

  func footer(focused field: Field?) -> [Line] {
    let strings = TerminalStrings(locale: app.locale)
    let titlesFit = app.tabs.map(\.title).joined().columns + app.tabs.count * 4 < width
    let tabs = app.tabs.numbered.map { number, tab in
      let label = titlesFit || tab.isCurrent ? " \(number) \(tab.title) " : " \(number) "
      var span = Span(label, tab.isCurrent ? .accent : .secondary, bold: tab.isCurrent)
      span.isHighlighted = tab.isCurrent
      return span
    }
    let tabsHint = tabs.isEmpty ? nil : strings.tabs
    let choiceHint = field?.options.isEmpty == false ? strings.choose : nil
    let sideways = field == nil ? tabsHint : choiceHint
    let back = app.canGoBack ? strings.back : nil
    let hints = [strings.move, strings.press, sideways, back, strings.quit].compactMap(\.self)
    let hintLines = hints.joined(separator: " · ").wrapped(to: width - 2)
    let tabLines: [Line] = tabs.isEmpty ? [] : [[Span(" ")] + tabs]
    return [rule] + tabLines + hintLines.map { [Span("  " + $0, .secondary)] }
  }

  private var rule: Line {
    [Span(String(repeating: "─", count: max(width, 0)), .secondary)]
  }
}
