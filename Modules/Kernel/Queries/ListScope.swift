import Primitives

/// The part of a long list that a reader wants. An index uses it to skip items without decoding them.
///
/// It is a hint: items outside it may still be read, so the reader's own filter decides.
public struct ListScope: Equatable, Sendable {
  public var firstDay: Day?
  public var lastDay: Day?
  /// An item's indexed text must contain one string of each of these lists.
  public var terms: [[String]]

  public init(firstDay: Day? = nil, lastDay: Day? = nil, terms: [[String]] = []) {
    self.firstDay = firstDay
    self.lastDay = lastDay
    self.terms = terms
  }
}
