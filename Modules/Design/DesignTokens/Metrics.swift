/// The gaps between things, in points.
public enum Spacing: Int, CaseIterable, Sendable {
  case hairline = 2
  case tight = 4
  case small = 8
  case medium = 16
  case large = 24
  case section = 32
}

/// The rounding of corners, in points.
public enum Radius: Int, CaseIterable, Sendable {
  case control = 10
  case card = 16
}

/// The roles of text, each with its size in points at the standard text size.
public enum TextStyle: Int, CaseIterable, Sendable {
  case caption = 13
  case body = 17
  case heading = 20
  case title = 28
  case figure = 32
}
