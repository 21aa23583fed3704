/// Why a step could not be taken.
public struct StepError: Error, Equatable, CustomStringConvertible {
  public let description: String

  init(_ description: String) { self.description = description }
}

/// One line of a script.
public enum Step: Equatable, Sendable {
  case open(link: String)
  case fill(field: String, text: String)
  case press(action: String)
  case back

  public static let grammar: String = "open LINK, fill FIELD TEXT, press ACTION or back"

  /// Nil for a line that is blank or starts with `#`. The text of `fill` is the rest of the line, trimmed.
  public init?(line: String) throws(StepError) {
    var rest = line.drop { $0 == "\u{FEFF}" }
    while rest.last?.isWhitespace == true { rest.removeLast() }
    func word() -> String {
      rest = rest.drop(while: \.isWhitespace)
      defer { rest = rest.drop { !$0.isWhitespace } }
      return String(rest.prefix { !$0.isWhitespace })
    }
    let verb = word().lowercased()
    let name = word()
    let isComplete = rest.allSatisfy(\.isWhitespace)
    if verb.isEmpty || verb.hasPrefix("#") { return nil }
    switch verb {
    case "open" where !name.isEmpty && isComplete: self = .open(link: name)
    case "fill" where !name.isEmpty: self = .fill(field: name, text: String(rest.drop(while: \.isWhitespace)))
    case "press" where !name.isEmpty && isComplete: self = .press(action: name)
    case "back" where name.isEmpty: self = .back
    // The line is not quoted, since a mistyped `fill` would show a password.
    default: throw StepError("this is not a step. Write \(Self.grammar).")
    }
  }
}
