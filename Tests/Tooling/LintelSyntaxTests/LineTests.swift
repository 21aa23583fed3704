import Testing

@testable import LintelSyntax

struct LineTests {
  /// Every text of up to seven of these pieces, which puts each kind of break at each place in a chunk.
  private static let texts: [String] = (0..<7).reduce([""]) { texts, _ in
    [""] + texts.flatMap { text in ["\n", "\r", "abé"].map { text + $0 } }
  }

  @Test func countingBreaksAgreesWithPositions() {
    for text in Self.texts {
      let source = SourceText(text)
      let offsets = Array(0...source.count)
      let positions = source.positions(of: offsets)
      #expect(source.lines(at: offsets) == positions.map(\.line))
      let end = positions[source.count]
      #expect(source.lineCount == (end.column == 1 ? end.line - 1 : end.line))
    }
  }

  @Test func aLineIsFoundWhateverEndsIt() {
    let source = SourceText("one\r\ntwo\rthree\n\nfünf")
    let lines = (1...6).map(source.text(ofLine:))
    #expect(lines == ["one", "two", "three", "", "fünf", ""])
  }
}
