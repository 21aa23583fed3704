import LintelSupport

// Names come from users' files, so each format gets them in a form that it cannot take for syntax.
extension String {
  /// The text as XML or HTML content, or as the value of an attribute.
  var xml: String { withCharacterReferences(for: "&<>\"'") }

  /// The text escaped so that Markdown shows it literally.
  package var markdownText: String {
    withCharacterReferences(for: "\\`*_[]<>&|~#@!$")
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
      if scalar == "_", first != "_", !contains(" ") { return nil }
      if scalar.properties.isAlphabetic { return nil }
      if "0123456789 -.".unicodeScalars.contains(scalar) { return nil }
      return "#\(scalar.value);"
    }
    return "[\"\(escaped)\"]"
  }

  /// The text as a quoted identifier of Graphviz's DOT language.
  var dotString: String {
    let escaped = printable.escaping { $0 == "\"" || $0 == "\\" ? "\\\($0)" : nil }
    return "\"\(escaped)\""
  }

  /// The text, or only its start and its end if it is too long for a pull request comment.
  var abbreviated: String {
    let scalars = unicodeScalars
    guard scalars.count > 100 else { return self }
    return String(scalars.prefix(40)) + "…" + String(scalars.suffix(59))
  }

  private func withCharacterReferences(for special: String) -> String {
    printable.escaping { scalar in
      special.unicodeScalars.contains(scalar) ? "&#\(scalar.value);" : nil
    }
  }
}
