import DesignSystem
import DesignTokens
import Primitives

/// Something that the keys can reach.
struct Stop {
  enum Control {
    case field(Field)
    case action(Action, isPaging: Bool)
  }

  let control: Control
  let lines: Range<Int>

  var field: Field? { if case .field(let field) = control { field } else { nil } }

  var id: String {
    switch control {
    case .field(let field): "field " + field.id
    case .action(let action, _): "action " + action.id
    }
  }
}

/// A screen's elements as lines of a given width. It knows nothing of the terminal.
@MainActor
struct Page {
  private static let bars: [Character] = Array("▁▂▃▄▅▆▇█")

  private(set) var lines: [Line] = []
  private(set) var stops: [Stop] = []
  /// The first stop after the toolbar.
  private(set) var firstStop: Int = 0
  private let width: Int
  private let focus: String?

  init(_ screen: Screen, width: Int, focus: String?) {
    self.width = max(width - 2, 12)
    self.focus = focus
    add(toolbar: screen.toolbar)
    firstStop = stops.count
    for element in screen.elements {
      if lines.last?.isEmpty == false, element.standsApart { lines.append([]) }
      add(element)
      if lines.last?.isEmpty == false, element.standsApart { lines.append([]) }
    }
  }

  private mutating func add(toolbar: [Button]) {
    guard !toolbar.isEmpty else { return }
    lines.append([])
    for button in toolbar {
      let stop = Stop(control: .action(button.action, isPaging: false), lines: 0..<1)
      var span = Span("[\(button.label)]", .accent)
      span.isMarked = stop.id == focus
      lines[0] += [Span(span.isMarked ? "› " : "  ", .accent), span]
      stops.append(stop)
    }
    lines.append([])
  }

  private mutating func add(_ element: Element) {
    var control = element.action.map { Stop.Control.action($0, isPaging: false) }
    var block: [Line]
    switch element {
    case .section(let section):
      lines += paragraph(section.heading, .secondary, bold: true).map { [Span("  ")] + $0 }
      for element in section.elements { add(element) }
      return
    case .text(let text):
      block = paragraph(text.content, text.tone, bold: text.style.rawValue > TextStyle.body.rawValue)
    case .notice(let notice):
      block = paragraph(
        (notice.tone == .positive ? "✓ " : notice.tone == .accent ? "• " : "! ") + notice.message, notice.tone,
        bold: true)
    case .row(let row):
      block =
        spread(row.title, [row.badge.map { Span("(\($0.text))", $0.tone) }, row.value.map { Span($0, bold: true) }])
        + paragraph(row.detail, .secondary)
    case .hero(let hero): block = boxed(hero)
    case .chart(let chart): block = plot(chart.heights) + paragraph(chart.summary, .secondary)
    case .meter(let meter):
      let filled = width * meter.percent / 100
      block =
        spread(meter.label, [Span("\(meter.percent)%")]) + [
          [
            Span(String(repeating: "█", count: filled), .accent),
            Span(String(repeating: "░", count: width - filled), .secondary),
          ]
        ]
    case .field(let field): (control, block) = (.field(field), input(field))
    case .button(let button):
      control = .action(button.action, isPaging: button.role == .paging)
      let tone: Tone =
        button.action.unavailableBecause != nil ? .secondary : button.role == .destructive ? .critical : .accent
      block = paragraph("[ \(button.label) ]", tone, bold: button.role == .primary)
    }
    block += paragraph(element.action?.unavailableBecause, .warning)
    let stop = control.map { Stop(control: $0, lines: lines.count..<lines.count + block.count) }
    let isFocused = stop != nil && stop?.id == focus
    if isFocused, !block.isEmpty { for index in block[0].indices { block[0][index].isMarked = element.marksFirstLine } }
    lines += block.map { [Span(isFocused ? "› " : "  ", .accent, bold: true)] + $0 }
    stops += stop.map { [$0] } ?? []
  }

  private func paragraph(_ text: String?, _ tone: Tone, bold: Bool = false) -> [Line] {
    text?.wrapped(to: width).map { [Span($0, tone, bold: bold)] } ?? []
  }

  /// A title at one end and values at the other, or below it where both do not fit.
  private func spread(_ title: String, _ values: [Span?]) -> [Line] {
    let end = values.compactMap(\.self).flatMap { [Span(" "), $0] }
    let start = Span(title)
    guard start.text.columns + end.width > width else {
      return [[start, Span(.spaces(width - start.text.columns - end.width))] + end]
    }
    return paragraph(title, .primary)
      + values.compactMap(\.self).flatMap { paragraph($0.text, $0.tone, bold: $0.isBold) }
  }

  private func boxed(_ hero: Hero) -> [Line] {
    let edge = String(repeating: "─", count: width - 2)
    let parts = [Span(hero.title), Span(hero.figure, bold: true), Span(hero.detail ?? "", .secondary)].filter {
      !$0.text.isEmpty
    }
    let inside = parts.flatMap { part in
      part.text.wrapped(to: width - 4).map {
        [
          Span("│ ", .accent), Span($0 + .spaces(width - 4 - $0.columns), part.tone, bold: part.isBold),
          Span(" │", .accent),
        ]
      }
    }
    return [[Span("╭\(edge)╮", .accent)]] + inside + [[Span("╰\(edge)╯", .accent)]]
  }

  private func plot(_ heights: [Double]) -> [Line] {
    guard !heights.isEmpty else { return [] }
    let eighths = (0..<width).map { 1 + Int(heights[$0 * heights.count / width] * 31) }
    return [24, 16, 8, 0].map { floor in
      [Span(String(eighths.map { $0 > floor ? Self.bars[min($0 - floor, 8) - 1] : " " }), .accent)]
    }
  }

  private func input(_ field: Field) -> [Line] {
    var shown = field.shownValue.withoutControls
    while shown.columns > width - 5 { shown.removeFirst() }
    let caret = "field " + field.id == focus ? "▏" : ""
    let box =
      field.options.isEmpty
      ? "[ \(shown)\(caret)\(String.spaces(width - 4 - (shown + caret).columns)) ]" : "‹ \(shown) ›"
    return paragraph(field.label, .primary, bold: true) + [[Span(box)]] + paragraph(field.hint, .secondary)
      + paragraph(field.problem.map { "! " + $0 }, .critical, bold: true)
  }
}

extension Element {
  fileprivate var standsApart: Bool {
    switch self {
    case .button, .hero, .row: false
    default: true
    }
  }

  fileprivate var marksFirstLine: Bool {
    switch self {
    case .button, .row: true
    default: false
    }
  }
}
