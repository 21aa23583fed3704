/// The version of an object at the bank, which an edit names in `If-Match`.
public struct EntityTag: Equatable, Sendable {
  /// In quotes, as the header has it.
  public let headerValue: String

  /// Takes a tag with or without its quotes. Nil for one that `If-Match` cannot carry, such as a weak one.
  public init?(_ text: String?) {
    guard let text else { return nil }
    let quoted = text.hasPrefix("\"") ? text : "\"\(text)\""
    guard quoted.wholeMatch(of: /"[!#-~]+"/.matchingSemantics(.unicodeScalar)) != nil else { return nil }
    headerValue = quoted
  }
}
