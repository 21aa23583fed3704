/// What a piece of text means, which decides its colour.
public enum Tone: String, CaseIterable, Sendable {
  case primary, secondary, accent, positive, warning, critical
}

/// A background for text of any tone.
public enum Surface: String, CaseIterable, Sendable {
  case page, card, tint
}

/// A strong background, which has a text colour of its own.
public enum Fill: String, CaseIterable, Sendable {
  /// Balance cards, which show amounts.
  case brand
  case action, danger
}

/// A line or a border.
public enum Stroke: String, CaseIterable, Sendable {
  /// Between rows. It is decoration.
  case divider
  /// Around a field. It needs enough contrast to show where the field is.
  case control
}

/// Gives each meaning a colour of the palette. Components name meanings and never colours.
public enum Theme: String, CaseIterable, Sendable {
  case light, dark
  case highContrast = "high-contrast"

  public func color(of tone: Tone) -> Color { shade(of: tone).color }
  public func color(of surface: Surface) -> Color { shade(of: surface).color }
  public func color(of fill: Fill) -> Color { shade(of: fill).color }
  public func color(on fill: Fill) -> Color { shade(on: fill).color }
  public func color(of stroke: Stroke) -> Color { shade(of: stroke).color }

  /// Every meaning by its name, such as `text-primary`.
  public var meanings: [(name: String, shade: Palette)] {
    var all = Tone.allCases.map { (name: "text-\($0)", shade: shade(of: $0)) }
    all += Surface.allCases.map { ("surface-\($0)", shade(of: $0)) }
    all += Fill.allCases.flatMap { [("fill-\($0)", shade(of: $0)), ("on-\($0)", shade(on: $0))] }
    return all + Stroke.allCases.map { ("stroke-\($0)", shade(of: $0)) }
  }

  private func shade(of tone: Tone) -> Palette {
    switch tone {
    case .primary: pick(.gray900, .gray50, .white)
    case .secondary: pick(.gray600, .gray400, .gray200)
    case .accent: pick(.blue700, .blue400, .blue200)
    case .positive: pick(.green700, .green400, .green200)
    case .warning: pick(.amber700, .amber400, .amber200)
    case .critical: pick(.red700, .red400, .red200)
    }
  }

  private func shade(of surface: Surface) -> Palette {
    switch surface {
    case .page: pick(.gray50, .gray950, .black)
    case .card: pick(.white, .gray900, .black)
    case .tint: pick(.blue50, .blue950, .gray900)
    }
  }

  private func shade(of fill: Fill) -> Palette {
    switch fill {
    case .brand: pick(.blue900, .blue900, .white)
    case .action: shade(of: .accent)
    case .danger: shade(of: .critical)
    }
  }

  private func shade(on fill: Fill) -> Palette { pick(.white, fill == .brand ? .white : .gray950, .black) }

  private func shade(of stroke: Stroke) -> Palette {
    stroke == .divider ? pick(.gray200, .gray800, .gray400) : pick(.gray500, .gray500, .white)
  }

  private func pick(_ light: Palette, _ dark: Palette, _ highContrast: Palette) -> Palette {
    switch self {
    case .light: light
    case .dark: dark
    case .highContrast: highContrast
    }
  }
}
