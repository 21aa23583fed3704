import LintelSupport

/// Names the usual causes of a YAML error, which libyaml describes in the grammar's terms.
enum SyntaxAdvice {
  static func failure(
    _ problem: String,
    at location: Location,
    in text: String
  ) -> Failure {
    let lines = text.lines
    if let conflict = lines.firstIndex(where: { $0.hasPrefix("<<<<<<<") }) {
      return .mergeConflict(at: Location(location.file, line: conflict + 1))
    }
    let line = lines.dropFirst(location.line - 1).first ?? ""
    let culprit = line.unicodeScalars.dropFirst(location.column - 1).first
    if line.prefix(while: \.isWhitespace).contains("\t") || culprit == "\t" {
      return Failure(
        "YAML does not allow a tab here",
        remedy: "Indent with spaces.",
        at: location)
    }
    if line.hasPrefix("```") {
      return Failure(
        "this line is a Markdown code fence",
        remedy: "Remove it, and the one that closes it.",
        at: location)
    }
    // libyaml may only notice on the next line that a colon was followed by no plain space.
    let thisAndPreviousLine = lines.indices.prefix(location.line).suffix(2)
    if let pasted = thisAndPreviousLine.first(where: { lines[$0].contains("\u{A0}") }) {
      return invisibleSpace(at: Location(location.file, line: pasted + 1))
    }
    let isBadAlias = problem.contains("scanning an alias")
    if let culprit, isBadAlias || "@`%*".unicodeScalars.contains(culprit) {
      let first = isBadAlias ? "*" : culprit
      return Failure(
        "a YAML value cannot start with \(first)",
        remedy: "Put the value in double quotes.",
        at: location)
    }
    return Failure(
      "this is not valid YAML: \(problem)",
      remedy: "Check the indentation, brackets and quotes here and just above.",
      at: location)
  }

  private static func invisibleSpace(at location: Location) -> Failure {
    Failure(
      "there is a no-break or invisible space here",
      remedy: "Retype it with plain spaces.",
      at: location)
  }

  /// Refuses quotes and spaces pasted from a web page or a word processor, which YAML would take as part of a name.
  static func rejectTypography(in text: String, at location: Location) throws {
    guard let first = text.unicodeScalars.first, !first.isASCII else { return }
    if first.properties.isWhitespace || first == "\u{200B}" {
      throw invisibleSpace(at: location)
    }
    if "“”‘’„".unicodeScalars.contains(first) {
      throw Failure(
        "\(text) is in curly quotes",
        remedy: "Retype it with straight quotes.",
        at: location)
    }
  }
}
