import LintelSupport

/// How a project.xcproj refers to a file, a group or a build phase.
enum NameReference: Hashable, Sendable {
  /// The names that lead to it, as in `Config/App.xcconfig` or `App/compile-sources`.
  case names([String])
  /// Where names would be ambiguous.
  case id(String)

  private static let idPrefix: String = "id:"

  /// Reads a text, or a list of names. In a list, a name that has a slash is an object.
  init(_ value: PropertyValue) throws {
    if value.kind == .array {
      self = .names(try value.elements.map { try $0.text ?? $0.requireText("name") })
      return
    }
    let text = try value.requireText()
    let isID = text.hasPrefix(Self.idPrefix)
    self = isID ? .id(String(text.dropFirst(Self.idPrefix.count))) : .names(Path.components(of: text))
  }
}
