/// The one figure that matters most, such as a balance, on a card of its own.
public struct Hero {
  public let title: String
  public let figure: String
  public let detail: String?
  public let action: Action?

  public init(_ title: String, figure: String, detail: String? = nil, action: Action? = nil) {
    self.title = title
    self.figure = figure
    self.detail = detail
    self.action = action
  }
}
