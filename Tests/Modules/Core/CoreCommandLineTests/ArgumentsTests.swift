import CoreCommandLine
import TestSupport
import Testing

struct ArgumentsTests {
  private func parse(_ words: [String]) throws -> Arguments {
    try Arguments(words, switches: ["--json"], program: "program")
  }

  @Test func eachPartIsTakenOnce() throws {
    var arguments = try parse(["serve", "--home", "a", "--json", "--home=b=c", "--port", "80"])
    #expect(arguments.word() == "serve")
    #expect(arguments.value("--home") == "b=c")
    #expect(arguments.value("--home") == nil)
    #expect(try arguments.number("--port", in: 0...80) == 80)
    #expect(throws: UsageError.self) { try arguments.finish() }
    let isJSON = arguments.isOn("--json")
    #expect(isJSON)
    try arguments.finish()
  }

  @Test(arguments: [["--home"], ["--home="], ["--home", "--json"], ["--json=yes"]])
  func anOptionWithoutItsValueIsRefused(words: [String]) {
    #expect(throws: UsageError.self) { try parse(words) }
  }

  @Test(arguments: ["81", "-1", "1.5", "99999999999999999999"])
  func aNumberIsWholeAndInRange(text: String) throws {
    var arguments = try parse(["--port", text])
    #expect(throws: UsageError.self) { try arguments.number("--port", in: 0...80) }
  }

  @Test(arguments: [[0x61], [0xEF, 0xBB, 0xBF, 0x61], [0xFF, 0xFE, 0x61, 0], [0xFE, 0xFF, 0, 0x61]] as [[UInt8]])
  func aFileIsReadHoweverItWasSaved(bytes: [UInt8]) throws {
    let folder = try ScratchFolder()
    try folder.write("script", bytes: bytes)
    #expect(try Streams.text(ofFile: folder["script"]) == "a")
  }
}
