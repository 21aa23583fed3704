import LintelSupport

/// Writes Swift the way `swift format` leaves it.
enum SwiftSource {
  static let lineLength: Int = 120

  /// An array on one line if that takes at most `width` characters, and otherwise with one element a line.
  static func array(
    _ elements: [String],
    indent: String,
    fitting width: Int
  ) -> String {
    let inline = "[" + elements.joined(separator: ", ") + "]"
    guard inline.count > width, elements.count > 1 else { return inline }
    return "[\n" + elements.map { "\(indent)  \($0),\n" }.joined() + indent + "]"
  }

  /// The text with its first run of imports in order, and with these modules among them.
  static func addingImports(_ modules: [String], to text: String) -> String {
    var lines = text.lines
    let added = modules.map { "import \($0)" }
    guard let first = lines.firstIndex(where: { $0.hasPrefix("import ") }) else {
      return (added.isEmpty ? "" : added.sorted().text + "\n") + text
    }
    let run = lines[first...].prefix { $0.hasPrefix("import ") }
    lines.replaceSubrange(run.indices, with: Set(run + added).sorted())
    return lines.joined(separator: "\n")
  }
}
