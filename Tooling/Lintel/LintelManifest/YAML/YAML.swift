import LintelSupport

/// Writes values so that any YAML reader takes them back as the same text.
package enum YAML {
  /// Words that some YAML readers take for null or a boolean.
  private static let reservedWords: [String] = [
    "null", "true", "false", "yes", "no", "on", "off", "y", "n",
  ]

  package static func scalar(_ text: String) -> String {
    let startsLikeName = text.first?.isLetter == true || text.first == "_"
    let isName = startsLikeName && text.isASCIIAlphanumeric(or: "_-./")
    let isPlain = isName && !reservedWords.contains(text.lowercased())
    return isPlain ? text : JSON.quote(text)
  }

  package static func list(_ items: [String]) -> String {
    "[" + items.map(scalar).joined(separator: ", ") + "]"
  }
}
