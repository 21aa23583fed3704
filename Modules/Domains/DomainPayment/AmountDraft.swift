/// The fields of a form that say how much to pay, where the money may change its currency.
public struct AmountDraft: Sendable {
  /// Which end of an exchange the typed amount is.
  public enum Side: String, CaseIterable, Sendable {
    case sent, received
  }

  public var text: String
  public var side: String = Side.sent.rawValue

  public init(_ text: String = "") {
    self.text = text
  }
}
