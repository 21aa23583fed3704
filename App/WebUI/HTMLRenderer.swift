import CoreHTTP
import DesignSystem
import DesignTokens
import Localization
import Primitives
import ScreenKit

/// Each component as HTML.
@MainActor
struct HTMLRenderer {
  let locale: LocaleID

  func markup(of element: Element) -> Markup {
    switch element {
    case .text(let text): paragraph(text)
    case .notice(let notice): paragraph(notice)
    case .row(let row): listItem(row)
    case .hero(let hero): card(hero)
    case .button(let button): control(button)
    case .chart(let chart): figure(chart)
    case .meter(let meter): progressBar(meter)
    case .field(let field): labelledInput(field)
    case .section(let section): group(section)
    }
  }

  private func paragraph(_ text: Text) -> Markup {
    let classes = "text-\(text.style) tone-\(text.tone.rawValue)"
    return "<p class=\"\(classes)\" dir=\"auto\">\(text.content)</p>"
  }

  private func paragraph(_ notice: Notice) -> Markup {
    let classes = "notice tone-\(notice.tone.rawValue)"
    let role = notice.tone == .critical ? "alert" : "status"
    return "<p class=\"\(classes)\" role=\"\(role)\">\(notice.message)</p>"
  }

  private func listItem(_ row: Row) -> Markup {
    let symbol = row.symbol.map { symbol -> Markup in
      "<span class=\"symbol\">\(Icon.of(symbol))</span>"
    }
    let name = span("name", row.title)
    let detail = span("detail", row.detail)
    let label: Markup = "<span class=\"label\">\(name)\(detail)\(reason(row.action))</span>"
    return container("row", row.action, "\(symbol)\(label)\(trailingPart(of: row))")
  }

  private func trailingPart(of row: Row) -> Markup? {
    guard row.value != nil || row.badge != nil else { return nil }
    let badge = row.badge.map { badge -> Markup in
      "<span class=\"badge tone-\(badge.tone.rawValue)\">\(badge.text)</span>"
    }
    return "<span class=\"end\">\(span("value", row.value))\(badge)</span>"
  }

  private func card(_ hero: Hero) -> Markup {
    let name = span("name", hero.title)
    let figure = span("figure", hero.figure)
    let detail = span("detail", hero.detail)
    return container("hero", hero.action, "\(name)\(figure)\(detail)")
  }

  private func control(_ button: Button) -> Markup {
    let content: Markup = "\(button.label)\(reason(button.action))"
    return container("button " + button.role.rawValue, button.action, content)
  }

  private func progressBar(_ meter: Meter) -> Markup {
    let bar: Markup = "<progress max=\"100\" value=\"\(meter.percent)\"></progress>"
    return "<label class=\"meter\">\(meter.label)\(bar)</label>"
  }

  private func group(_ section: Section) -> Markup {
    let heading: Markup? = section.heading.map { "<h2>\($0)</h2>" }
    let content = section.elements.map(markup)
    let layout = section.layout.rawValue
    return "<section>\(heading)<div class=\"\(layout)\">\(content)</div></section>"
  }

  private func span(_ name: String, _ text: String?) -> Markup? {
    text.map { "<span class=\"\(name)\"><bdi>\($0)</bdi></span>" }
  }

  private func reason(_ action: Action?) -> Markup? {
    span("reason", action?.unavailableBecause)
  }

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
      <figure><svg viewBox="0 0 600 240" aria-hidden="true">\
      <polygon points="0,240 \(points) 600,240"/>\
      <polyline points="\(points)"/></svg>\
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

  private func labelledInput(_ field: Field) -> Markup {
    let id = "field-" + field.id
    let hint = field.dayPicker.map(\.hint) ?? field.hint
    let problem = field.problem.map { problem -> Markup in
      "<span class=\"problem\" role=\"alert\">\(problem)</span>"
    }
    return """
      <div class="field"><label for="\(id)">\(field.label)</label>\
      \(input(field, id: id))\
      <span id="\(id)-help">\(span("detail", hint))\(problem)</span></div>
      """
  }

  private func input(_ field: Field, id: String) -> Markup {
    let invalid: Markup = field.problem == nil ? "" : " aria-invalid=\"true\" autofocus"
    let attributes: Markup = """
      id="\(id)" name="\(id)" aria-describedby="\(id)-help"\(invalid)
      """
    switch field.kind {
    case .choice:
      return "<select \(attributes)>\(options(of: field))</select>"
    case .secret:
      return "<input \(attributes) type=\"password\" placeholder=\"\(field.value)\">"
    case .search:
      let label = CommonStrings(locale: locale).search
      return """
        <span class="search"><input \(attributes) type="search" value="\(field.value)">\
        <button class="button" id="\(id)-go">\(label)</button></span>
        """
    case .text where field.dayPicker != nil:
      let day = field.dayPicker?.day?.description ?? ""
      return "<input \(attributes) type=\"date\" value=\"\(day)\">"
    case .text, .decimal, .digits:
      let mode = inputMode(of: field.kind)
      return """
        <input \(attributes) dir="auto" inputmode="\(mode)" value="\(field.value)">
        """
    }
  }

  private func options(of field: Field) -> [Markup] {
    field.options.map { option in
      let selected = option.id == field.value ? " selected" : ""
      return "<option value=\"\(option.id)\"\(selected)>\(option.label)</option>"
    }
  }
}
