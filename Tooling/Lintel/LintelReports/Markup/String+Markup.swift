import LintelSupport

// Names come from users' files, so each format gets them in a form that it cannot take for syntax.
extension String {
  /// The text as XML or HTML content, or as the value of an attribute.
  var xml: String { printable.escaping { "&<>\"'".unicodeScalars.contains($0) ? "&#\($0.value);" : nil } }

  /// The text as Markdown shows it unchanged, with no markup in it.
  package var markdownText: String {
    printable.escaping { "\\`*_[]<>&|~#@!$".unicodeScalars.contains($0) ? "&#\($0.value);" : nil }
  }

  /// The text as a Markdown code span, in which a code host also makes no link, mention or emoji.
  package var markdownCode: String {
    let text = printable
    let longestRun = text.unicodeScalars.split { $0 != "`" }.map(\.count).max() ?? 0
    let fence = String(repeating: "`", count: longestRun + 1)
    let padding = longestRun > 0 || text.isEmpty ? " " : ""
    return fence + padding + text + padding + fence
  }

  /// The text as the label of a Mermaid node, in its brackets.
  var mermaidLabel: String {
    let escaped = printable.escaping { scalar in
      // An underscore is left alone, unless the name could be read as Markdown with emphasis.
      let isPlain = scalar.properties.isAlphabetic || "0123456789 -.".unicodeScalars.contains(scalar)
      return isPlain || (scalar == "_" && first != "_" && !contains(" ")) ? nil : "#\(scalar.value);"
    }
    return "[\"\(escaped)\"]"
  }

  /// The text, or both of its ends if it is too long for a comment.
  var abbreviated: String {
    let scalars = unicodeScalars
    guard scalars.count > 100 else { return self }
    return String(scalars.prefix(40)) + "…" + String(scalars.suffix(59))
  }
}
