import Primitives

public enum WorkbookCell: Equatable, Sendable {
  case empty
  /// It stays text, even if it looks like a number, a date or a formula.
  case text(String)
  case day(Day)
  /// A number such as `-12.50`, which is shown with as many decimals and with the currency's code.
  case amount(String, currency: String)
}
