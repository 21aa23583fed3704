import LintelFiles
import LintelManifest
import LintelSupport

extension FileIndex {
  /// The text of a build file. One with a merge conflict is refused, since half of it might still be read.
  package func buildText(of path: String) throws -> String {
    let text = try TextFile(bytes: bytes(of: path), of: path).text
    if let conflict = Failure.mergeConflict(in: text.utf8, of: path) { throw conflict }
    return text
  }

  /// The text of a file that has this word, or else nil. Bytes that are not UTF-8 do not stop it.
  func buildText(of path: String, ifItMentions word: String) throws -> String? {
    let bytes = try bytes(of: path)
    let utf8 = TextFile.Encoding(of: bytes).utf8(from: bytes)
    guard utf8.mentions(word) else { return nil }
    return String(decoding: utf8, as: UTF8.self).lines.joined(separator: "\n")
  }

  /// A build file in JSON or YAML, as its name says. A blank file is a null node.
  package func buildDocument(at path: String) throws -> Node {
    let text = try buildText(of: path)
    let isJSON = ["json", "resolved"].contains(Path.fileExtension(of: path))
    let isBlank = text.allSatisfy(\.isWhitespace)
    guard isJSON, !isBlank else { return try Node.parse(text, file: path) }
    return try Node.parseJSON(text, file: path, allowingTrailingCommas: true)
  }
}

extension Failure {
  /// The failure for the first line that starts with seven `<`, if there is one.
  static func mergeConflict(
    in bytes: some Sequence<UInt8>,
    of file: String
  ) -> Failure? {
    var line = 1
    // How many `<` the line starts with, or -1 once it has had something else.
    var markers = 0
    for byte in bytes {
      if byte == .newline {
        line += 1
        markers = 0
      } else if markers >= 0 {
        markers = byte == UInt8(ascii: "<") ? markers + 1 : -1
        if markers == 7 { return .mergeConflict(at: Location(file, line: line)) }
      }
    }
    return nil
  }

  static func damaged(_ problem: String, at location: Location) -> Failure {
    Failure(
      "this build file cannot be read: \(problem)",
      remedy: "Correct it here or just above, or restore the file from git.",
      at: location)
  }

  static func nestedTooDeeply(at location: Location) -> Failure {
    .damaged("it is nested deeper than the limit of \(Limits.documentDepth) levels", at: location)
  }

  /// Throws if one more level, below the `depth` that are open, would be over the limit.
  static func checkDepth(_ depth: Int, at location: @autoclosure () -> Location) throws {
    guard depth < Limits.documentDepth else { throw nestedTooDeeply(at: location()) }
  }
}

extension Glob {
  /// The patterns that a build file's braces stand for.
  static func alternatives(
    of pattern: String,
    at location: Location
  ) throws -> [String] {
    guard let patterns = expandingBraces(pattern) else {
      let problem = "these braces stand for more than the limit of \(maximumAlternatives) patterns"
      throw Failure.damaged(problem, at: location)
    }
    return patterns
  }
}
