import LintelSupport
import LintelSyntax

/// The text of a document. It turns `lintel`'s places, which count Unicode scalars, into an editor's.
struct DocumentText: Sendable {
  /// As UTF-8, with any byte order mark that the editor has sent.
  let bytes: [UInt8]
  /// The offset at which each line starts.
  private let lineStarts: [Int]

  init(bytes: [UInt8]) {
    self.bytes = bytes
    var starts = [0]
    for (offset, byte) in bytes.enumerated() where byte == 0x0A || byte == 0x0D {
      let isHalfOfCRLF = byte == 0x0D && bytes[(offset + 1)...].first == 0x0A
      if !isHalfOfCRLF { starts.append(offset + 1) }
    }
    lineStarts = starts
  }

  init(_ text: String) { self.init(bytes: Array(text.utf8)) }

  /// The content of a file as an editor shows it, which is without a byte order mark.
  init(fileContent: [UInt8]) { self.init(bytes: TextFile.Encoding(of: fileContent).utf8(from: fileContent)) }

  /// The Swift imports, each with the range from its first attribute to the end of its path.
  var imports: [(written: Import, range: TextRange)] {
    SourceText(bytes: bytes).swiftImports.map { found in
      (found, range(of: found.span.lowerBound + markLength..<found.span.upperBound + markLength))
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

  /// The word that starts at a place, or the rest of its line if no word does.
  func range(ofWordAt location: Location) -> TextRange {
    let line = offsets(ofLine: location.line - 1)
    let first = min(line.lowerBound == 0 ? markLength : line.lowerBound, line.upperBound)
    let scalarStarts = (first..<line.upperBound).filter { !UTF8.isContinuation(bytes[$0]) }
    let start = scalarStarts.dropFirst(max(location.column - 1, 0)).first ?? line.upperBound
    let rest = string(start..<line.upperBound)
    let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" }
    return range(of: start..<(word.isEmpty ? line.upperBound : start + word.utf8.count))
  }

  /// The edit that turns this text into the other, by replacing the lines between their common ends.
  func edit(toReach other: DocumentText) -> TextEdit {
    let old = wholeLines
    let new = other.wholeLines
    let head = zip(old, new).prefix(while: ==).count
    let tail = zip(old.dropFirst(head).reversed(), new.dropFirst(head).reversed()).prefix(while: ==).count
    let start = old.prefix(head).joined().count
    let end = bytes.count - old.suffix(tail).joined().count
    let replacement = new.dropFirst(head).dropLast(tail).joined()
    return TextEdit(range: range(of: start..<end), newText: String(decoding: Array(replacement), as: UTF8.self))
  }

  private var markLength: Int { TextFile.Encoding(of: bytes).mark.count }

  /// Each line with its line break.
  private var wholeLines: [ArraySlice<UInt8>] {
    zip(lineStarts, lineStarts.dropFirst() + [bytes.count]).map { bytes[$0..<$1] }
  }

  private func string(_ offsets: Range<Int>) -> String { String(decoding: bytes[offsets], as: UTF8.self) }

  /// A line without its line break. Past the last line, it is the end of the text.
  private func offsets(ofLine line: Int) -> Range<Int> {
    guard line < lineStarts.count else { return bytes.count..<bytes.count }
    let start = lineStarts[max(line, 0)]
    return start..<(bytes[start...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count)
  }

  private func range(of offsets: Range<Int>) -> TextRange {
    TextRange(start: position(of: offsets.lowerBound), end: position(of: offsets.upperBound))
  }

  private func position(of offset: Int) -> TextPosition {
    let line = (lineStarts.firstIndex { $0 > offset } ?? lineStarts.count) - 1
    return TextPosition(line: line, character: string(lineStarts[line]..<offset).utf16.count)
  }

  /// A position past the end of its line means that end, as the protocol asks.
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
