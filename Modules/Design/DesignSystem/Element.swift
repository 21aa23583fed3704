/// One component of a screen. The set is closed, so the compiler shows a renderer what it has yet to draw.
public enum Element {
  case text(Text)
  case notice(Notice)
  case row(Row)
  case field(Field)
  case button(Button)
  case hero(Hero)
  case chart(Chart)
  case meter(Meter)
  case section(Section)

  /// The text that this element itself shows.
  public var text: [String] {
    let parts: [String?] =
      switch self {
      case .text(let text): [text.content]
      case .notice(let notice): [notice.message]
      case .row(let row): [row.title, row.detail, row.value, row.badge?.text, row.action?.unavailableBecause]
      case .hero(let hero): [hero.title, hero.figure, hero.detail]
      case .chart(let chart): [chart.summary]
      case .meter(let meter): [meter.label, "\(meter.percent)%"]
      case .field(let field): [field.label, field.shownValue, field.hint, field.problem]
      case .button(let button): [button.label, button.action.unavailableBecause]
      case .section(let section): [section.heading]
      }
    return parts.compactMap { $0?.isEmpty == false ? $0 : nil }
  }

  public var action: Action? {
    switch self {
    case .hero(let hero): hero.action
    case .row(let row): row.action
    case .button(let button): button.action
    default: nil
    }
  }

  var flattened: [Element] {
    if case .section(let section) = self { [self] + section.elements.flatMap(\.flattened) } else { [self] }
  }
}
