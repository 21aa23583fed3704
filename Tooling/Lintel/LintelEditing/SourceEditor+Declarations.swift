import LintelSupport

extension SourceEditor {
  /// Deletes a declaration. If it has its lines to itself, they go too, with the comment above and the one after it.
  mutating func removeDeclaration(at span: Range<Int>) {
    guard span.upperBound <= text.count else { return }
    var end = skipSpaces(from: span.upperBound)
    if byte(at: end) == UInt8(ascii: ";") { end = skipSpaces(from: end + 1) }
    let line = lineStart(of: span.lowerBound)
    guard skipSpaces(from: line) == span.lowerBound, isEndOfCode(at: end) else {
      return replace([span.lowerBound..<end], with: "")
    }
    let start = commentStart(above: line)
    replace([start..<nextLine(after: end)], with: "")
    var gap = start
    while let block = emptyConditionalBlock(around: gap) {
      replace([block], with: "")
      gap = block.lowerBound
    }
    removeBlankLine(around: gap)
  }

  /// The lines of the `#if` block around the start of a line, if none of its branches has anything in it.
  private func emptyConditionalBlock(around offset: Int) -> Range<Int>? {
    func isFiller(_ line: Int) -> Bool {
      content(ofLineAt: line).isEmpty || content(ofLineAt: line).hasPrefix("#else")
    }
    var first = offset
    repeat {
      guard first > 0 else { return nil }
      first = previousLine(before: first)
    } while isFiller(first)
    var last = offset
    while last < text.count, isFiller(last) { last = nextLine(after: last) }
    let isBlock = content(ofLineAt: first).hasPrefix("#if") && content(ofLineAt: last).hasPrefix("#endif")
    return isBlock && !string(first..<nextLine(after: last)).contains("/*") ? first..<nextLine(after: last) : nil
  }

  /// The start of the comment lines directly above a line. A file's header, a `MARK` and a tool's switch are left out.
  private func commentStart(above line: Int) -> Int {
    var start = line
    while start > 0 {
      let above = previousLine(before: start)
      let content = self.content(ofLineAt: above)
      if content.hasSuffix("*/"), let opening = blockCommentStart(endingAt: above) {
        start = opening
      } else if content.hasPrefix("//"), !content.contains("*/"), !Self.isAboutLaterCode(content) {
        start = above
      } else {
        return start
      }
    }
    var headerEnd = 0
    while headerEnd < line, !isDocumentation(at: headerEnd) { headerEnd = nextLine(after: headerEnd) }
    return headerEnd
  }

  /// The line on which the block comment that ends on this line starts. Nil if code or another comment is in the way.
  private func blockCommentStart(endingAt last: Int) -> Int? {
    var line = last
    while true {
      let content = self.content(ofLineAt: line)
      let inner = line == last ? content.dropLast(2) : content[...]
      if inner.contains("*/") || inner.dropFirst().contains("/*") { return nil }
      if content.hasPrefix("/*") { return line }
      guard line > 0 else { return nil }
      line = previousLine(before: line)
    }
  }

  private func isDocumentation(at line: Int) -> Bool {
    let content = content(ofLineAt: line)
    return content.hasPrefix("///") || content.hasPrefix("/**")
  }

  private static func isAboutLaterCode(_ comment: String) -> Bool {
    let isSwitch = comment.contains(":disable ") || comment.contains(":enable ")
    return isSwitch || comment.contains("MARK:")
  }

  /// Removes the blank line that a deletion at this offset has left doubled, or at the edge of a file or a block.
  private mutating func removeBlankLine(around start: Int) {
    let above = start > 0 ? previousLine(before: start) : nil
    let before = above.map(content) ?? ""
    let after = content(ofLineAt: start)
    if start < text.count, after.isEmpty {
      if before.isEmpty || before.hasSuffix("{") { replace([start..<nextLine(after: start)], with: "") }
    } else if let above, before.isEmpty, after.isEmpty || after.hasPrefix("}") {
      replace([above..<start], with: "")
    }
  }

  private func content(ofLineAt start: Int) -> String {
    string(start..<lineEnd(of: start)).trimmed
  }
}
