import LintelSupport

/// Lines of Swift, indented by two spaces a level and broken before they grow too long.
struct IndentedText {
  private static let lineLength: Int = 120

  private(set) var text: String = ""
  private var indent: String = ""
  private var isAtBlockStart: Bool = true

  private var width: Int { max(Self.lineLength - indent.count, 60) }

  mutating func line(_ line: String) {
    text += line.isEmpty ? "\n" : indent + line + "\n"
    isAtBlockStart = line.isEmpty
  }

  /// An empty line, unless a block has only just begun.
  mutating func separate() {
    if !isAtBlockStart { line("") }
  }

  mutating func open(_ start: String) {
    line(start)
    indent += "  "
    isAtBlockStart = true
  }

  mutating func close(_ end: String = "}") {
    indent.removeLast(2)
    line(end)
  }

  /// Items between two texts: on one line if they fit, and otherwise one a line.
  mutating func list(
    _ start: String,
    _ items: [String],
    _ end: String,
    opensBlock: Bool = false
  ) {
    let inline = start + items.joined(separator: ", ") + end
    if inline.count <= width {
      line(inline)
    } else {
      open(start)
      for item in items.dropLast() { line(item + ",") }
      line((items.last ?? "") + (start.hasSuffix("[") ? "," : ""))
      close(end)
    }
    guard opensBlock else { return }
    indent += "  "
  }

  /// Any text as a documentation comment. No character of it can end the comment.
  mutating func comment(_ text: String?) {
    guard let text = text?.trimmed, !text.isEmpty else { return }
    for paragraph in text.lines {
      var current = "///"
      var length = 3
      for word in paragraph.split(whereSeparator: \.isWhitespace).map({ String($0).printable }) {
        if length > 3, length + word.count >= width {
          line(current)
          current = "///"
          length = 3
        }
        current += " " + word
        length += word.count + 1
      }
      line(current)
    }
  }
}
