import LintelSupport

extension XcodePath {
  /// Reads the `path` of a project.xcproj, which may start with its base, as `<PROJECT>/App` does.
  init(ofJSON reference: PropertyValue) throws {
    let text = try reference["path"]?.requireText() ?? ""
    guard text.hasPrefix("<") else {
      // A tilde stands for a developer's home folder.
      self.init(written: Self.unescaped(text), base: text.hasPrefix("~") ? .elsewhere : .group)
      return
    }
    let baseName = text.dropFirst().prefix { $0 != ">" }
    let rest = text[baseName.endIndex...]
    guard rest.hasPrefix(">/"), let base = Base(jsonName: baseName) else {
      throw reference.unknown("path", text)
    }
    self.init(written: String(rest.dropFirst(2)), base: base)
  }

  /// A backslash comes before each `<`, and before another backslash.
  private static func unescaped(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "\\")) else { return text }
    var rest = text[...]
    var plain = ""
    while let character = rest.popFirst() {
      plain.append(character == "\\" ? rest.popFirst() ?? character : character)
    }
    return plain
  }
}

extension XcodePath.Base {
  fileprivate init?(jsonName name: Substring) {
    switch name {
    case "PROJECT": self = .project
    case "PRODUCTS": self = .builtProducts
    case "SDK", "DEVELOPER": self = .elsewhere
    default:
      guard name.hasPrefix("USER:") else { return nil }
      self.init(sourceTree: String(name.dropFirst("USER:".count)))
    }
  }
}
