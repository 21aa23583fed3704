/// The scale of colours. A higher number is darker.
public enum Palette: UInt32, CaseIterable, Sendable {
  case white = 0xFFFFFF
  case gray50 = 0xF4F5F7
  case gray200 = 0xE2E5EA
  case gray400 = 0xA3A9B3
  case gray500 = 0x7B818C
  case gray600 = 0x616161
  case gray800 = 0x2E333C
  case gray900 = 0x1A1D23
  case gray950 = 0x0E1014
  case black = 0x000000
  case blue50 = 0xE9F1FC
  case blue200 = 0x9CCBFF
  case blue400 = 0x3399FF
  case blue700 = 0x1565C0
  case blue900 = 0x12356B
  case blue950 = 0x14233A
  case green200 = 0x8DF0AB
  case green400 = 0x4CC573
  case green700 = 0x1B7A3A
  case amber200 = 0xFFD699
  case amber400 = 0xFFB04A
  case amber700 = 0xA35200
  case red200 = 0xFFB0B0
  case red400 = 0xFF6B6B
  case red700 = 0xC0262D

  public var color: Color { Color(rawValue) }
}
