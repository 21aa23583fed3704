/// What to ask a customer before something is done that cannot be undone.
public struct Question {
  /// The heading, and the label of the button that goes ahead, such as "End the order".
  public let title: String
  /// What would be lost.
  public let consequence: String
  public let proceed: @MainActor () async -> Void

  public init(_ title: String, consequence: String, proceed: @escaping @MainActor () async -> Void) {
    self.title = title
    self.consequence = consequence
    self.proceed = proceed
  }
}
