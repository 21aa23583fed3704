import LintelSupport

/// A YAML or JSON value and its location. Every scalar stays text, so a module called `No` or `1.0` is just that.
package final class Node: Sendable {
  package enum Value: Sendable {
    case null
    case text(String)
    case list([Node])
    case map([Pair])
  }

  package struct Pair: Sendable {
    package let key: String
    package let keyNode: Node
    package let value: Node
    /// Whether it came through `<<` instead of being written in this map.
    var isMerged: Bool = false
  }

  /// Whether the value is used only here, defines an anchor, or is an alias of one.
  enum Sharing: Sendable {
    case own, anchor, alias
  }

  package let value: Value
  package let location: Location
  /// Offsets into the document, in Unicode scalars.
  let span: Range<Int>
  /// Whether it is written in brackets or braces.
  package let isFlow: Bool
  /// Whether it is a scalar without quotes, which may stand for a number or a boolean.
  package let isPlain: Bool
  let sharing: Sharing
  /// How many values it holds with every alias expanded.
  let size: Int

  init(
    _ value: Value,
    at location: Location,
    span: Range<Int>,
    isFlow: Bool = false,
    isPlain: Bool = false,
    sharing: Sharing,
    size: Int = 1
  ) {
    self.value = value
    self.location = location
    self.span = span
    self.isFlow = isFlow
    self.isPlain = isPlain
    self.sharing = sharing
    self.size = size
  }

  package var isNull: Bool { if case .null = value { true } else { false } }

  /// The text, if this is a scalar.
  package var spelling: String? {
    if case .text(let text) = value { text } else { nil }
  }

  /// The pair with this key, if this is a map that has one.
  func pair(_ key: String) -> Pair? {
    guard case .map(let pairs) = value else { return nil }
    return pairs.first { $0.key == key }
  }

  /// The value of a key, if this is a map that has one.
  package subscript(key: String) -> Node? { pair(key)?.value }

  /// The items, if this is a list, with any nulls in their places.
  package var elements: [Node] {
    if case .list(let items) = value { items } else { [] }
  }

  /// The pairs, if this is a map.
  package var members: [Pair] {
    if case .map(let pairs) = value { pairs } else { [] }
  }

  package func text(_ what: @autoclosure () -> String) throws -> String {
    guard case .text(let text) = value, !text.isEmpty else {
      throw mismatch(
        what(),
        needs: "a single value",
        remedy: "Write it after the colon, in quotes if it starts with @ or #.")
    }
    return text
  }

  /// The items of a list. Null is an empty list, and a single value is a list of one.
  package func items(_ what: @autoclosure () -> String) throws -> [Node] {
    switch value {
    case .null: return []
    case .text: return [self]
    case .list(let items): return items.filter { !$0.isNull }
    case .map:
      throw mismatch(
        what(),
        needs: "a list",
        remedy: "Write it as [a, b], or one '- item' a line.")
    }
  }

  /// The pairs of a map. Null is an empty map.
  package func pairs(_ what: @autoclosure () -> String) throws -> [Pair] {
    switch value {
    case .null: return []
    case .map(let pairs): return pairs
    default:
      throw mismatch(
        what(),
        needs: "keys and values",
        remedy: "Write one 'key: value' a line, with a space after the colon.")
    }
  }

  package func number(_ what: String) throws -> Int {
    guard let number = Int(try text(what)), number > 0 else {
      throw Failure(
        "\(what) must be a whole number above zero",
        remedy: "Write it in digits.",
        at: location)
    }
    return number
  }

  package func flag(_ what: String) throws -> Bool {
    switch try text(what).lowercased() {
    case "true", "yes", "on": true
    case "false", "no", "off": false
    default:
      throw Failure(
        "\(what) must be true or false",
        remedy: "Write one of the two.",
        at: location)
    }
  }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ what: String) throws -> Choice {
    let text = try text(what)
    guard let choice = Choice(rawValue: text) else {
      let choices = Choice.allCases.map(\.rawValue)
      throw Failure.unknown(what, text, among: choices, at: location)
    }
    return choice
  }

  /// A path that stays inside the repository, without `.`, `..` or extra slashes.
  func path(_ what: String, in folder: String = "") throws -> String {
    let text = try text(what)
    let isRelative = !Path.isAbsolute(text) && !text.utf8.contains(0)
    guard isRelative, let path = Path.normalized(Path.join(folder, text)) else {
      throw Failure(
        "the path '\(text)' leaves the repository",
        remedy: "Give a path below the folder of modules.yaml.",
        at: location)
    }
    return path
  }

  /// A pattern from the root, which may lead above it with `..`.
  func pathPattern(_ what: String) throws -> Glob {
    let components = Path.components(of: try text(what)).filter { $0 != "." }
    return Glob(components.joined(separator: "/"))
  }

  private func mismatch(
    _ what: String,
    needs: String,
    remedy: String
  ) -> Failure {
    let found =
      switch value {
      case .null, .text(""): "is empty"
      case .text(let text): "is '\(text)'"
      case .list: "is a list"
      case .map: "has keys of its own"
      }
    return Failure(
      "\(what) needs \(needs), but \(found)",
      remedy: remedy,
      at: location)
  }
}
