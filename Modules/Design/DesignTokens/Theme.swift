/// What a piece of text means, which decides its colour.
public enum Tone: String, CaseIterable, Sendable {
  case primary, secondary, accent, positive, warning, critical
}

/// What text can stand on.
public enum Surface: String, CaseIterable, Sendable {
  case page, card
}

/// Gives each meaning a colour of the palette. Components name meanings and never colours.
public enum Theme: String, CaseIterable, Sendable {
  case light, dark

  public func color(of tone: Tone) -> Color {
    switch tone {
    case .primary: pick(light: Palette.gray900, dark: Palette.gray50)
    case .secondary: pick(light: Palette.gray600, dark: Palette.gray400)
    case .accent: pick(light: Palette.blue700, dark: Palette.blue400)
    case .positive: pick(light: Palette.green700, dark: Palette.green400)
    case .warning: pick(light: Palette.amber700, dark: Palette.amber400)
    case .critical: pick(light: Palette.red700, dark: Palette.red400)
    }
  }

  public func color(of surface: Surface) -> Color {
    switch surface {
    case .page: pick(light: Palette.gray50, dark: Palette.gray950)
    case .card: pick(light: Palette.white, dark: Palette.gray900)
    }
  }

  private func pick(light: Color, dark: Color) -> Color { self == .light ? light : dark }
}

/// The scale of colours. A higher number is darker.
enum Palette {
  static let white: Color = Color(0xFFFFFF)
  static let gray50: Color = Color(0xF4F5F7)
  static let gray400: Color = Color(0xA3A9B3)
  static let gray600: Color = Color(0x616161)
  static let gray900: Color = Color(0x1A1D23)
  static let gray950: Color = Color(0x0E1014)
  static let blue400: Color = Color(0x3399FF)
  static let blue700: Color = Color(0x1565C0)
  static let green400: Color = Color(0x4CC573)
  static let green700: Color = Color(0x1B7A3A)
  static let amber400: Color = Color(0xFFB04A)
  static let amber700: Color = Color(0xA35200)
  static let red400: Color = Color(0xFF6B6B)
  static let red700: Color = Color(0xC0262D)
}
