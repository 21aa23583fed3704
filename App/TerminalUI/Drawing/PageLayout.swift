import DesignSystem
import DesignTokens
import Primitives

/// A screen's elements as lines of a given width. It knows nothing of the terminal.
@MainActor
struct PageLayout {
  private static let bars: [Character] = Array("▁▂▃▄▅▆▇█")

  private(set) var lines: [Line] = []
  private(set) var targets: [FocusTarget] = []
  /// The first target after the toolbar.
  private(set) var firstTarget: Int = 0
  private let width: Int
  private let focus: String?
  /// How many of a field's characters follow the caret.
  private let caret: @MainActor (Field) -> Int

  init(
    _ screen: Screen,
    width: Int,
    focus: String?,
    caret: @escaping @MainActor (Field) -> Int = { _ in 0 }
  ) {
    self.width = max(width - 2, 12)
    self.focus = focus
    self.caret = caret
    add(toolbar: screen.toolbar)
    firstTarget = targets.count
    for element in screen.elements {
      if lines.last?.isEmpty == false, element.needsBlankLines { lines.append([]) }
      add(element)
      if lines.last?.isEmpty == false, element.needsBlankLines { lines.append([]) }
    }
  }

  private mutating func add(toolbar: [Button]) {
    guard !toolbar.isEmpty else { return }
    lines.append([])
    for button in toolbar {
      let target = FocusTarget(control: .action(button.action, isPaging: false), lines: 0..<1)
      var span = Span("[\(button.label)]", .accent)
      span.isHighlighted = target.id == focus
      lines[0] += [Span(span.isHighlighted ? "› " : "  ", .accent), span]
      targets.append(target)
    }
    lines.append([])
  }

  private mutating func add(_ element: Element) {
    var control = element.action.map { FocusTarget.Control.action($0, isPaging: false) }
    var block: [Line]
    switch element {
    case .section(let section):
      lines += paragraph(section.heading, .secondary, bold: true).map { [Span("  ")] + $0 }
      for element in section.elements { add(element) }
      return
    case .text(let text):
      let isLarge = text.style.rawValue > TextStyle.body.rawValue
      block = paragraph(text.content, text.tone, bold: isLarge)
    case .notice(let notice):
      block = paragraph(notice.tone.bullet + notice.message, notice.tone, bold: true)
    case .row(let row):
      let badge = row.badge.map { Span("(\($0.text))", $0.tone) }
      let value = row.value.map { Span($0, bold: true) }
      block = justified(row.title, [badge, value]) + paragraph(row.detail, .secondary)
    case .hero(let hero): block = boxed(hero)
    case .chart(let chart): block = plot(chart.heights) + paragraph(chart.summary, .secondary)
    case .meter(let meter): block = progressBar(meter)
    case .field(let field):
      control = .field(field)
      block = input(field)
    case .button(let button):
      control = .action(button.action, isPaging: button.role == .paging)
      block = paragraph("[ \(button.label) ]", button.tone, bold: button.role == .primary)
    }
    block += paragraph(element.action?.unavailableBecause, .warning)
    let covered = lines.count..<lines.count + block.count
    let target = control.map { control in
      FocusTarget(control: control, lines: covered, isDestructive: element.isDestructive)
    }
    let isFocused = target != nil && target?.id == focus
    if isFocused, !block.isEmpty {
      for index in block[0].indices {
        block[0][index].isHighlighted = element.highlightsFirstLine
      }
    }
    lines += block.map { [Span(isFocused ? "› " : "  ", .accent, bold: true)] + $0 }
    if let target { targets.append(target) }
  }

  private func paragraph(_ text: String?, _ tone: Tone, bold: Bool = false) -> [Line] {
    text?.wrapped(to: width).map { [Span($0, tone, bold: bold)] } ?? []
  }

  /// A title at one end and values at the other, or below it where both do not fit.
  private func justified(_ title: String, _ values: [Span?]) -> [Line] {
    let end = values.compactMap(\.self).flatMap { [Span(" "), $0] }
    let start = Span(title)
    guard start.text.columns + end.width > width else {
      return [[start, Span(.spaces(width - start.text.columns - end.width))] + end]
    }
    return paragraph(title, .primary)
      + values.compactMap(\.self).flatMap { paragraph($0.text, $0.tone, bold: $0.isBold) }
  }

  private func progressBar(_ meter: Meter) -> [Line] {
    let filled = width * meter.percent / 100
    let bar = [
      Span(String(repeating: "█", count: filled), .accent),
      Span(String(repeating: "░", count: width - filled), .secondary),
    ]
    return justified(meter.label, [Span("\(meter.percent)%")]) + [bar]
  }

  private func boxed(_ hero: Hero) -> [Line] {
    let edge = String(repeating: "─", count: width - 2)
    let parts = [Span(hero.title), Span(hero.figure, bold: true), Span(hero.detail ?? "", .secondary)]
    let inside = parts.filter { !$0.text.isEmpty }.flatMap { part in
      part.text.wrapped(to: width - 4).map { text -> Line in
        let padded = Span(text + .spaces(width - 4 - text.columns), part.tone, bold: part.isBold)
        return [Span("│ ", .accent), padded, Span(" │", .accent)]
      }
    }
    return [[Span("╭\(edge)╮", .accent)]] + inside + [[Span("╰\(edge)╯", .accent)]]
  }

  private func plot(_ heights: [Double]) -> [Line] {
    guard !heights.isEmpty else { return [] }
    let eighths = (0..<width).map { 1 + Int(heights[$0 * heights.count / width] * 31) }
    // The chart is four rows high, and a cell of a row shows up to eight eighths.
    return [24, 16, 8, 0].map { base in
      let cells = eighths.map { $0 > base ? Self.bars[min($0 - base, 8) - 1] : " " }
      return [Span(String(cells), .accent)]
    }
  }

  private func input(_ field: Field) -> [Line] {
    let isText = field.options.isEmpty
    let isFocused = "field " + field.id == focus
    let shown = visibleText(of: field, withCaret: isText && isFocused)
    let padding = String.spaces(width - 4 - shown.columns)
    let box = isText ? "[ \(shown)\(padding) ]" : "‹ \(shown) ›"
    var block = paragraph(field.label, .primary, bold: true)
    block.append([Span(box)])
    block += paragraph(field.hint, .secondary)
    block += paragraph(field.problem.map { "! " + $0 }, .critical, bold: true)
    return block
  }

  /// As much of the value as fits around the caret.
  private func visibleText(of field: Field, withCaret: Bool) -> String {
    let count = withCaret ? caret(field) : 0
    var before = String(field.shownValue.dropLast(count)).withoutControls
    var after = String(field.shownValue.suffix(count)).withoutControls
    while (before + after).columns > width - 5 {
      if before.count > after.count {
        before.removeFirst()
      } else {
        after.removeLast()
      }
    }
    return before + (withCaret ? "▏" : "") + after
  }
}

extension Tone {
  /// Starts a notice, so that its meaning does not rest on colour alone.
  fileprivate var bullet: String {
    switch self {
    case .positive: "✓ "
    case .accent: "• "
    default: "! "
    }
  }
}

extension Button {
  fileprivate var tone: Tone {
    guard action.unavailableBecause == nil else { return .secondary }
    return role == .destructive ? .critical : .accent
  }
}

extension Element {
  fileprivate var needsBlankLines: Bool {
    switch self {
    case .button, .hero, .row: false
    default: true
    }
  }

  fileprivate var isDestructive: Bool {
    if case .button(let button) = self { button.role == .destructive } else { false }
  }

  fileprivate var highlightsFirstLine: Bool {
    switch self {
    case .button, .row: true
    default: false
    }
  }
}
