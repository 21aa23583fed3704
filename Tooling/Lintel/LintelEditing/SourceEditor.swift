import LintelSupport
import LintelSyntax
import LintelUntangling

/// Changes the imports and names of one Swift file. Every other byte stays as it is, whatever its line ends are.
package struct SourceEditor {
  /// An empty file in the source's encoding. It has no line ending style, so writing through it converts no line ends.
  private let blank: TextFile
  /// The file as UTF-8 with no byte order mark. The offsets in `syntax` are offsets into this.
  private(set) var text: [UInt8]

  /// Reads the file at `path` below `root`, and throws unless it is valid text.
  package init(reading path: String, in root: String) throws {
    let absolute = Path.join(root, path)
    let bytes = try Files.read(absolute, shownAs: path, limit: Limits.bytes(ofSource: path))
    try ReadLog.requireUnchanged(path, in: root)
    _ = try TextFile(bytes: bytes, of: path)
    let encoding = TextFile.Encoding(of: bytes)
    blank = try TextFile(bytes: encoding.mark, of: path)
    text = encoding.utf8(from: bytes)
  }

  /// The file in the encoding that it came in.
  package var bytes: [UInt8] {
    var file = blank
    file.text = string(text.indices)
    return file.bytes
  }

  /// The syntax tree of the text as it is now.
  var syntax: SyntaxTree {
    SyntaxTree(SourceText(bytes: TextFile.Encoding.markedUTF8.mark + text))
  }

  /// Replaces ranges that do not overlap, given as offsets into the text as it is now.
  package mutating func replace(_ ranges: [Range<Int>], with replacement: String) {
    // A dry run goes on even if an editor has shortened the file since the ranges were found.
    for range in ranges.sorted(on: \.lowerBound).reversed() where range.upperBound <= text.count {
      text.replaceSubrange(range, with: replacement.utf8)
    }
  }

  /// Makes edits that do not overlap. Insertions at one offset keep their order, before a replacement that starts there.
  package mutating func apply(_ edits: [SourceEdit]) {
    let ordered = edits.enumerated().sorted { first, second in
      let (one, other) = (first.element.range, second.element.range)
      return (one.lowerBound, one.upperBound, first.offset) < (other.lowerBound, other.upperBound, second.offset)
    }
    for (_, edit) in ordered.reversed() { replace([edit.range], with: edit.text) }
  }

  mutating func insert(_ addition: String, at offset: Int) {
    replace([offset..<offset], with: addition)
  }

  /// Deletes each matching import with its attributes. Its whole line goes if at most a comment would be left on it.
  package mutating func removeImports(where isUnwanted: (Import) -> Bool) {
    for found in syntax.imports.reversed() where isUnwanted(found) {
      var end = skipSpaces(from: found.span.upperBound)
      if byte(at: end) == UInt8(ascii: ";") { end = skipSpaces(from: end + 1) }
      let start = lineStart(of: found.span.lowerBound)
      let isFirstOnLine = skipSpaces(from: start) == found.span.lowerBound
      if isFirstOnLine, isEndOfCode(at: end) {
        text.removeSubrange(start..<nextLine(after: end))
        removeSurplusBlankLine(at: start)
      } else {
        text.removeSubrange(found.span.lowerBound..<end)
      }
    }
  }

  /// Removes the line at this offset if it is blank, and either starts the file or follows another blank line.
  private mutating func removeSurplusBlankLine(at start: Int) {
    guard start < text.count, isBlankLine(at: start) else { return }
    if start == 0 || isBlankLine(at: previousLine(before: start)) {
      text.removeSubrange(start..<nextLine(after: start))
    }
  }
}
