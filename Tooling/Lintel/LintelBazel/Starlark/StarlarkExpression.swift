import LintelSupport

/// An expression of a BUILD file, written as buildifier leaves it.
indirect enum StarlarkExpression: Sendable {
  case string(String)
  /// A constant, or `True`.
  case name(String)
  case list([String])
  case dictionary([(key: String, value: StarlarkExpression)])
  case glob([String], exclude: [String])
  case select([(key: String, value: StarlarkExpression)])
  case sum([StarlarkExpression])

  private static let step: String = "    "

  /// Whether it is a list, or a sum of lists, that holds nothing.
  var isEmpty: Bool {
    switch self {
    case .list(let items): items.isEmpty
    case .dictionary(let entries), .select(let entries): entries.isEmpty
    case .sum(let terms): terms.allSatisfy(\.isEmpty)
    case .string, .name, .glob: false
    }
  }

  /// - Parameter indent: The indentation of the line on which the expression starts.
  func text(indent: String = "") -> String {
    let inner = indent + Self.step
    switch self {
    case .string(let text): return text.starlarkLiteral
    case .name(let name): return name
    case .list(let items):
      return "[" + Self.contents(items.map(\.starlarkLiteral), indent: indent) + "]"
    case .dictionary(let entries):
      let pairs = entries.map { key, value in
        "\(key.starlarkLiteral): \(value.text(indent: inner))"
      }
      return "{" + Self.contents(pairs, indent: indent) + "}"
    case .glob(let include, let exclude):
      let patterns = Self.list(include)
      guard !exclude.isEmpty else { return "glob(\(patterns.text(indent: indent)))" }
      let excluded = "exclude = " + Self.list(exclude).text(indent: inner)
      let arguments = [patterns.text(indent: inner), excluded]
      return "glob(\(Self.lines(arguments, indent: indent)))"
    case .select(let branches):
      let choices = Self.dictionary(branches + [("//conditions:default", .list([]))])
      return "select(\(choices.text(indent: indent)))"
    case .sum(let terms):
      let filled = terms.filter { !$0.isEmpty }
      return filled.map { $0.text(indent: indent) }.joined(separator: " + ")
    }
  }

  /// The text between two brackets. A single item stays on their line.
  private static func contents(_ items: [String], indent: String) -> String {
    items.count > 1 ? lines(items, indent: indent) : items.joined()
  }

  /// The text between two brackets when each item has a line of its own.
  static func lines(_ items: [String], indent: String) -> String {
    "\n" + items.map { indent + step + $0 + "," }.text + indent
  }
}

extension String {
  var starlarkLiteral: String {
    let escaped = escaping { scalar in
      switch scalar {
      case "\"", "\\": "\\\(scalar)"
      case "\n": "\\n"
      case "\r": "\\r"
      case "\t": "\\t"
      default: nil
      }
    }
    return "\"" + escaped + "\""
  }
}
