/// A name, or a pattern of names such as `Firebase*`.
package struct NamePattern: Sendable {
  private enum Form: Sendable {
    case exact
    case ending(String)
    case glob(Glob)
  }

  package let text: String
  private let form: Form

  package init(_ text: String) {
    self.text = text
    // Nearly all patterns have one of the first two forms, which are much quicker to try.
    if !Glob.isPattern(text) {
      form = .exact
    } else if text.hasPrefix("*"), case let ending = String(text.dropFirst()), !Glob.isPattern(ending) {
      form = .ending(ending)
    } else {
      form = .glob(Glob(text))
    }
  }

  package var isExact: Bool { if case .exact = form { true } else { false } }

  package func matches(_ name: String) -> Bool {
    switch form {
    case .exact: name == text
    case .ending(let ending): name.hasSuffix(ending)
    case .glob(let glob): glob.matches(name)
    }
  }
}

extension [NamePattern] {
  /// Whether any of the patterns matches the name.
  package func match(_ name: String) -> Bool { contains { $0.matches(name) } }
}
