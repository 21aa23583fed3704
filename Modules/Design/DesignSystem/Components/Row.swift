/// One item of a list: a title, with a detail below it and a value at its end.
public struct Row {
  public let title: String
  public let detail: String?
  public let value: String?
  public let action: Action?

  public init(_ title: String, detail: String? = nil, value: String? = nil, action: Action? = nil) {
    self.title = title
    self.detail = detail
    self.value = value
    self.action = action
  }
}
