/// What a view shows, as a value. Renderers draw it, and no feature knows which one.
public struct Screen {
  public enum State: String, Sendable {
    case loading, content, empty, failed
  }

  public let title: String
  public let state: State
  public let elements: [Element]

  public init(_ title: String, state: State = .content, @ScreenBuilder content: () -> [Element]) {
    self.title = title
    self.state = state
    self.elements = content()
  }

  /// Every element in reading order, with each section followed by what it holds.
  public var flattened: [Element] { elements.flatMap(\.flattened) }

  /// Every field, in reading order.
  public var fields: [Field] { flattened.compactMap { if case .field(let field) = $0 { field } else { nil } } }

  /// Every action, in reading order.
  public var actions: [Action] { flattened.compactMap(\.action) }

  /// All the text that is shown, in reading order.
  public var text: [String] { [title] + flattened.flatMap(\.text) }
}
