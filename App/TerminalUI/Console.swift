import AppShell
import DesignSystem
import FeatureInterface
import Localization
import Observation
import Queries
import ScreenKit

enum Key: Equatable {
  case up, down, left, right, pageUp, pageDown, enter, escape, backspace, clear, quit
  case character(Unicode.Scalar)
}

/// Which control has the keys, how far the page is scrolled, and what each key does.
@MainActor @Observable
final class Console {
  private let app: AppCoordinator
  private var running: Int = 0
  @ObservationIgnored private var focus: String?
  @ObservationIgnored private var focusIndex: Int = 0
  @ObservationIgnored private var focusLines: Range<Int> = 0..<0
  @ObservationIgnored private var top: Int = 0
  @ObservationIgnored private var size: (width: Int, height: Int) = (80, 20)
  /// What tells one screen from the next.
  @ObservationIgnored private var identity: [String] = []
  /// Until a key is pressed on a screen, the focus keeps to its start, whatever a sync adds there.
  @ObservationIgnored private var isUntouched: Bool = true
  @ObservationIgnored private var problem: String?
  /// A screen never holds a secret's text, so it is collected here.
  @ObservationIgnored private var secrets: [String: String] = [:]

  init(app: AppCoordinator) { self.app = app }

  /// Every line of the terminal.
  func frame(columns: Int, rows: Int) -> [Line] {
    let screen = app.screen
    size.width = min(columns - 1, 78)
    let page = follow(screen)
    let chrome = Chrome(app: app, width: size.width)
    let (header, footer) = (
      chrome.header(of: screen, isBusy: running > 0), chrome.footer(focused: page.stops.first { $0.id == focus }?.field)
    )
    size.height = max(rows - header.count - footer.count, 1)
    top = max(min(top, page.lines.count - size.height), 0)
    for stop in page.stops where stop.lines.lowerBound < top + size.height && running == 0 && screen.state == .content {
      if case .action(let action, true) = stop.control { run(action) }
    }
    let body = page.lines.dropFirst(top).prefix(size.height)
    let lines = header + body + Array(repeating: [], count: size.height - body.count) + footer
    return lines.map {
      [Span(.spaces((columns - size.width) / 2 + (app.locale.isRightToLeft ? size.width - $0.width : 0)))] + $0
    }
  }

  func handle(_ key: Key) {
    guard app.noteActivity() else { return }
    let screen = app.screen
    let page = follow(screen)
    let index = page.stops.firstIndex { $0.id == focus }
    isUntouched = false
    switch (key, index.map { page.stops[$0].control }) {
    case (.up, _): step(to: (index ?? page.firstStop) - 1, in: page, scrolling: -1)
    case (.down, _): step(to: index.map { $0 + 1 } ?? page.firstStop, in: page, scrolling: 1)
    case (.pageUp, _), (.pageDown, _):
      top = max(min(top + (key == .pageUp ? -size.height : size.height), page.lines.count - size.height), 0)
      focus = page.stops.first { (top..<top + size.height).contains($0.lines.lowerBound) }?.id ?? focus
    case (.escape, _): app.goBack()
    case (.enter, .action(let action, _)): run(action)
    case (.enter, .field):
      let next = (index ?? 0) + 1
      if let field = page.stops.dropFirst(next).first?.field, field.kind == .secret, field.value.isEmpty {
        return select(next, in: page)
      }
      if let action = screen.defaultAction { run(action) } else { select(next, in: page) }
    case (_, .field(let field)): edit(field, key)
    default: switchTab(key)
    }
  }

  /// Lays the screen out, and moves the focus if the screen is another, or if what had the focus is gone.
  private func follow(_ screen: Screen) -> Page {
    let page = Page(screen, width: size.width, focus: focus)
    let before = focus
    let current =
      [String(app.arrivals), screen.title, screen.state.rawValue, String(screen.isSheet)] + screen.fields.map(\.id)
    if current != identity { (identity, secrets, isUntouched) = (current, [:], true) }
    if isUntouched {
      (top, focus) = (0, nil)
      // On a sheet no button starts with the focus, so that one Enter too many confirms nothing.
      if !screen.isSheet || !screen.fields.isEmpty {
        select(page.stops.firstIndex { $0.field != nil && $0.field?.kind != .search } ?? page.firstStop, in: page)
      }
    } else if focus != nil, !page.stops.contains(where: { $0.id == focus }) {
      select(min(focusIndex, page.stops.count - 1), in: page)
    }
    // A field stays in view when what is above it grows, as a chat does.
    if let index = page.stops.firstIndex(where: { $0.id == focus && $0.field != nil && $0.lines != focusLines }) {
      select(index, in: page)
    }
    let faulty = page.stops.firstIndex { $0.field?.problem != nil }
    if let faulty, page.stops[faulty].id != problem { select(faulty, in: page) }
    problem = faulty.map { page.stops[$0].id }
    return focus == before ? page : Page(screen, width: size.width, focus: focus)
  }

  /// Text between two stops is scrolled through, so none is skipped.
  private func step(to index: Int, in page: Page, scrolling direction: Int) {
    guard page.stops.indices.contains(index) else {
      top = max(top + direction, 0)
      return
    }
    let lines = page.stops[index].lines
    if direction > 0 ? lines.lowerBound <= top + size.height + 2 : lines.upperBound >= top - 2 {
      select(index, in: page)
    } else {
      top += direction * 2
    }
  }

  private func select(_ index: Int, in page: Page) {
    guard page.stops.indices.contains(index) else { return }
    let stop = page.stops[index]
    (focus, focusIndex, focusLines) = (stop.id, index, stop.lines)
    top = min(max(top, stop.lines.upperBound - size.height), stop.lines.lowerBound)
  }

  private func edit(_ field: Field, _ key: Key) {
    if let place = field.options.isEmpty ? nil : field.options.firstIndex(where: { $0.id == field.value }) ?? 0 {
      guard key == .left || key == .right || key == .character(" ") else { return }
      field.fill(field.options[(place + (key == .left ? field.options.count - 1 : 1)) % field.options.count].id)
      return
    }
    var text = field.kind == .secret && !field.value.isEmpty ? secrets[field.id] ?? "" : field.value
    switch key {
    case .character(let scalar): text.unicodeScalars.append(scalar)
    case .backspace: _ = text.popLast()
    case .clear: text = ""
    default: return
    }
    if field.kind == .secret { secrets[field.id] = text }
    field.fill(text)
  }

  private func switchTab(_ key: Key) {
    let tabs = app.tabs
    guard let current = tabs.firstIndex(where: \.isCurrent) else { return }
    switch key {
    case .left: run(tabs[(current + tabs.count - 1) % tabs.count].action)
    case .right: run(tabs[(current + 1) % tabs.count].action)
    case .character(let digit):
      if let tab = tabs.numbered.first(where: { String($0.number) == String(digit) }) { run(tab.item.action) }
    default: break
    }
  }

  private func run(_ action: Action) {
    running += 1
    problem = nil
    app.work.start { [self] in
      await action.perform()
      running -= 1
    }
  }
}
