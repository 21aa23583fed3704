import LintelManifest
import LintelSupport

/// One token of a W3C design-token file.
struct DesignToken: Sendable {
  /// Its groups and its own name, joined by dots, as an alias writes it.
  let path: String
  let value: Node
  /// The theme whose file or set holds it. Nil in one that all themes share.
  let theme: String?
  /// The index of its file in the list in modules.yaml.
  let fileIndex: Int
  /// Whether a tool lightens, darkens or mixes the value, which lintel cannot do.
  let isModified: Bool

  /// The file, line and column of its value. Tokens with the same position are one token that several themes use.
  var position: [Int] { [fileIndex, value.location.line, value.location.column] }

  /// The path of the token that gives this one its value, if it is an alias.
  var aliasTarget: String? {
    if let pointer = Self.pointer(in: value), pointer.keys.isEmpty { return pointer.path }
    guard let text = value.spelling?.trimmed, text.first == "{", text.last == "}" else { return nil }
    return String(text.dropFirst().dropLast())
  }

  /// The token that a `$ref` leads to, and the keys that lead on to a part of its value.
  static func pointer(in node: Node) -> (path: String, keys: [String])? {
    guard let pointer = node["$ref"]?.spelling, pointer.hasPrefix("#/") else { return nil }
    let parts = pointer.split(separator: "/").dropFirst().map {
      String($0.replacing("~1", with: "/").replacing("~0", with: "~"))
    }
    let path = parts.prefix { $0 != "$value" }
    return (path.joined(separator: "."), Array(parts.dropFirst(path.count + 1)))
  }

  /// The name that the code knows it by, with its theme first if it has one.
  var name: String { Self.name(for: (theme ?? "") + "." + Self.name(for: path)) }

  /// Tools group and capitalize as they like, so `Colors.Text.Primary` and `textPrimary` are both `text-primary`.
  static func name(for path: String) -> String {
    let words = path.replacing("$root", with: "").words.map { $0.lowercased() }
    let fillers: Set<String> = [
      "color", "colors", "colour", "colours", "theme", "themes",
    ]
    let groups = words.dropLast().filter { !fillers.contains($0) }
    return (groups + words.suffix(1)).joined(separator: "-")
  }

  func failure(_ cause: String, remedy: String) -> Failure {
    Failure("the token \(path) \(cause)", remedy: remedy, at: value.location)
  }
}
