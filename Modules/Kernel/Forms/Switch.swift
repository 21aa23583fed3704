/// A choice of on or off, as a form holds it.
public enum Switch: String, CaseIterable, Sendable {
  case off, on
}
