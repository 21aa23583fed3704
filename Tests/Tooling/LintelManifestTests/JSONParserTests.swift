import LintelManifest
import LintelSupport
import Testing

struct JSONParserTests {
  @Test func itReadsWhatLibyamlRefuses() throws {
    let longKey = String(repeating: "k", count: 2000)
    let text = #"{"": "\ud83d\ude00 \u00e4\/\n\"\\", "\#(longKey)": [1.5e3, true, null]}"#
    let document = try Node.parseJSON(text, file: "a.json")
    #expect(document[""]?.spelling == "😀 ä/\n\"\\")
    #expect(document[longKey]?.elements.map(\.spelling) == ["1.5e3", "true", nil])
  }

  private static let damagedDocuments: [(String, Int, Int)] = [
    ("", 1, 1),
    ("{\n  \"a\": 1,\n}", 3, 1),
    ("{\"ä\": b}", 1, 7),
    ("{\"a\": \"b\n\"}", 1, 9),
    ("[\"\\x\"]", 1, 4),
    ("[\"\\ud83d\"]", 1, 9),
    ("{\"a\": 1,\n\"a\": 2}", 2, 1),
    ("{}\n{}", 2, 1),
    ("{\n<<<<<<< ours\n}", 2, 1),
    (String(repeating: "[", count: 100_000), 1, 65),
  ]

  @Test(arguments: damagedDocuments)
  func damageIsReportedAtItsPlace(text: String, line: Int, column: Int) {
    let failure = #expect(throws: Failure.self) { try Node.parseJSON(text, file: "a.json") }
    #expect(failure?.location == Location("a.json", line: line, column: column))
  }
}
