import CoreHTTP
import DesignSystem
import DesignTokens
import Localization
import Operations
import Primitives
import ScreenKit

/// Each component as HTML.
@MainActor
struct HTMLRenderer {
  let locale: LocaleID

  func markup(of element: Element) -> Markup {
    switch element {
    case .text(let text):
      return
        """
        <p class="text-\(String(describing: text.style)) tone-\(text.tone.rawValue)" dir="auto">\(text.content)</p>
        """
    case .notice(let notice):
      return
        """
        <p class="notice tone-\(notice.tone.rawValue)" role="\(notice.tone == .critical ? "alert" : "status")">\
        \(notice.message)</p>
        """
    case .row(let row):
      let badge: Markup? = row.badge.map { "<span class=\"badge tone-\($0.tone.rawValue)\">\($0.text)</span>" }
      let label: Markup =
        "<span class=\"label\">\(span("name", row.title))\(span("detail", row.detail))\(reason(row.action))</span>"
      let end: Markup? =
        row.value == nil && badge == nil ? nil : "<span class=\"end\">\(span("value", row.value))\(badge)</span>"
      let symbol: Markup? = row.symbol.map { "<span class=\"symbol\">\(Icon.of($0))</span>" }
      return container("row", row.action, "\(symbol)\(label)\(end)")
    case .hero(let hero):
      return container(
        "hero", hero.action, "\(span("name", hero.title))\(span("figure", hero.figure))\(span("detail", hero.detail))")
    case .button(let button):
      return container("button " + button.role.rawValue, button.action, "\(button.label)\(reason(button.action))")
    case .chart(let chart): return figure(chart)
    case .meter(let meter):
      return "<label class=\"meter\">\(meter.label)<progress max=\"100\" value=\"\(meter.percent)\"></progress></label>"
    case .field(let field): return input(field)
    case .section(let section):
      return
        """
        <section>\(section.heading.map { "<h2>\($0)</h2>" as Markup })<div class="\(section.layout.rawValue)">\
        \(section.elements.map(markup))</div></section>
        """
    }
  }

  private func span(_ name: String, _ text: String?) -> Markup? {
    text.map { "<span class=\"\(name)\"><bdi>\($0)</bdi></span>" }
  }

  private func reason(_ action: Action?) -> Markup? { span("reason", action?.unavailableBecause) }

  /// An unavailable action keeps its place in the tab order, so that a screen reader finds its reason.
  private func container(_ classes: String, _ action: Action?, _ content: Markup) -> Markup {
    guard let action else { return "<div class=\"\(classes)\">\(content)</div>" }
    let behaviour: Markup =
      action.unavailableBecause == nil
      ? "name=\"press\" value=\"\(action.id)\"" : "type=\"button\" aria-disabled=\"true\""
    return "<button class=\"\(classes)\" id=\"press-\(action.id)\" \(behaviour)>\(content)</button>"
  }

  private func figure(_ chart: Chart) -> Markup {
    let steps = max(chart.heights.count - 1, 1)
    let points = chart.heights.enumerated().map { index, height in
      "\(index * 600 / steps),\(Int(230 - height * 220))"
    }.joined(separator: " ")
    return """
      <figure><svg viewBox="0 0 600 240" aria-hidden="true"><polygon points="0,240 \(points) 600,240"/><polyline \
      points="\(points)"/></svg>\
      <figcaption>\(chart.summary)</figcaption></figure>
      """
  }

  private func inputMode(of kind: Field.Kind) -> String {
    switch kind {
    case .digits: "numeric"
    case .decimal: "decimal"
    default: "text"
    }
  }

  private func input(_ field: Field) -> Markup {
    let id = "field-" + field.id
    let shared: Markup =
      """
      id="\(id)" name="\(id)" \
      aria-describedby="\(id)-help"\(field.problem == nil ? "" : " aria-invalid=\"true\" autofocus" as Markup)
      """
    let options = field.options.map {
      "<option value=\"\($0.id)\"\($0.id == field.value ? " selected" : "" as String)>\($0.label)</option>" as Markup
    }
    let control: Markup =
      switch field.kind {
      case .choice: "<select \(shared)>\(options)</select>"
      case .secret: "<input \(shared) type=\"password\" placeholder=\"\(field.value)\">"
      case .search:
        """
        <span class="search"><input \(shared) type="search" value="\(field.value)"><button class="button" \
        id="\(id)-go">\(CommonStrings(locale: locale).search)</button></span>
        """
      case .text where field.dayPicker != nil:
        "<input \(shared) type=\"date\" value=\"\(field.dayPicker?.day?.description ?? "")\">"
      case .text, .decimal, .digits:
        """
        <input \(shared) dir="auto" \
        inputmode="\(inputMode(of: field.kind))" \
        value="\(field.value)">
        """
      }
    let hint = field.dayPicker.map(\.hint) ?? field.hint
    let problem: Markup? = field.problem.map { "<span class=\"problem\" role=\"alert\">\($0)</span>" }
    return
      """
      <div class="field"><label for="\(id)">\(field.label)</label>\(control)<span id="\(id)-help">\
      \(span("detail", hint))\(problem)</span></div>
      """
  }
}
