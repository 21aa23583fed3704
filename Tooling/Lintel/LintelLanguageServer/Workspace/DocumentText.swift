import LintelSupport
import LintelSyntax

/// The text of a document. It converts `lintel`'s columns, which count Unicode scalars, to an editor's UTF-16 positions.
struct DocumentText: Sendable {
  private static let lineFeed: UInt8 = UInt8(ascii: "\n")
  private static let carriageReturn: UInt8 = UInt8(ascii: "\r")

  /// The text as UTF-8, with any byte order mark that the editor has sent.
  let bytes: [UInt8]
  /// The offset at which each line starts.
  private let lineStarts: [Int]

  init(bytes: [UInt8]) {
    self.bytes = bytes
    var starts = [0]
    for (offset, byte) in bytes.enumerated() where Self.isLineBreak(byte) {
      let isHalfOfCRLF =
        byte == Self.carriageReturn && bytes[(offset + 1)...].first == Self.lineFeed
      if !isHalfOfCRLF { starts.append(offset + 1) }
    }
    lineStarts = starts
  }

  init(_ text: String) { self.init(bytes: Array(text.utf8)) }

  /// The content of a file as an editor shows it, which is without a byte order mark.
  init(fileContent: [UInt8]) {
    self.init(bytes: TextFile.Encoding(of: fileContent).utf8(from: fileContent))
  }

  /// The Swift imports, each with the range from its first attribute to the end of its path.
  var imports: [(written: Import, range: TextRange)] {
    SourceText(bytes: bytes).swiftImports.map { found in
      let start = found.span.lowerBound + markLength
      let end = found.span.upperBound + markLength
      return (found, range(of: start..<end))
    }
  }

  func applying(_ change: DidChangeParams.Change) -> DocumentText {
    guard let range = change.range else { return DocumentText(change.text) }
    let start = offset(of: range.start)
    let end = max(offset(of: range.end), start)
    var changed = bytes
    changed.replaceSubrange(start..<end, with: change.text.utf8)
    return DocumentText(bytes: changed)
  }

  /// The word that starts at a location, or the rest of its line if no word does.
  func range(ofWordAt location: Location) -> TextRange {
    let line = offsets(ofLine: location.line - 1)
    let lineEnd = line.upperBound
    let textStart = min(line.lowerBound == 0 ? markLength : line.lowerBound, lineEnd)
    let scalarStarts = (textStart..<lineEnd).filter { !UTF8.isContinuation(bytes[$0]) }
    let start = scalarStarts.dropFirst(max(location.column - 1, 0)).first ?? lineEnd
    let rest = string(start..<lineEnd)
    let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
    let end = word.isEmpty ? lineEnd : start + word.utf8.count
    return range(of: start..<end)
  }

  /// The edit that turns this text into the other. It keeps the first and last lines that the two have in common.
  func edit(toReach other: DocumentText) -> TextEdit {
    let old = wholeLines
    let new = other.wholeLines
    let sameAtStart = zip(old, new).prefix(while: ==).count
    let oldRest = old.dropFirst(sameAtStart)
    let newRest = new.dropFirst(sameAtStart)
    let sameAtEnd = zip(oldRest.reversed(), newRest.reversed()).prefix(while: ==).count
    let start = old.prefix(sameAtStart).joined().count
    let end = bytes.count - old.suffix(sameAtEnd).joined().count
    let replacement = Array(newRest.dropLast(sameAtEnd).joined())
    let newText = String(decoding: replacement, as: UTF8.self)
    return TextEdit(range: range(of: start..<end), newText: newText)
  }

  private static func isLineBreak(_ byte: UInt8) -> Bool {
    byte == lineFeed || byte == carriageReturn
  }

  private var markLength: Int { TextFile.Encoding(of: bytes).mark.count }

  /// Each line with its line break.
  private var wholeLines: [ArraySlice<UInt8>] {
    zip(lineStarts, lineStarts.dropFirst() + [bytes.count]).map { bytes[$0..<$1] }
  }

  private func string(_ offsets: Range<Int>) -> String {
    String(decoding: bytes[offsets], as: UTF8.self)
  }

  /// A line without its line break. Past the last line, it is the end of the text.
  private func offsets(ofLine line: Int) -> Range<Int> {
    guard line < lineStarts.count else { return bytes.count..<bytes.count }
    let start = lineStarts[max(line, 0)]
    let end = bytes[start...].firstIndex(where: Self.isLineBreak) ?? bytes.count
    return start..<end
  }

  private func range(of offsets: Range<Int>) -> TextRange {
    TextRange(start: position(of: offsets.lowerBound), end: position(of: offsets.upperBound))
  }

  private func position(of offset: Int) -> TextPosition {
    let line = (lineStarts.firstIndex { $0 > offset } ?? lineStarts.count) - 1
    let textBefore = string(lineStarts[line]..<offset)
    return TextPosition(line: line, character: textBefore.utf16.count)
  }

  /// A position past the end of its line is taken as the end of the line, as the protocol asks.
  private func offset(of position: TextPosition) -> Int {
    let line = offsets(ofLine: position.line)
    var offset = line.lowerBound
    var character = 0
    for scalar in string(line).unicodeScalars where character < position.character {
      offset += scalar.utf8.count
      character += scalar.utf16.count
    }
    return min(offset, line.upperBound)
  }
}
