import Foundation
import LintelTestKit
import TestSupport
import Testing

/// Decodes and encodes values of random schemas. FUZZ_SEED gives other schemas.
struct RoundTripCompilerTests {
  /// Prints each document as it is encoded again, after a complaint if any union in it did not know its value.
  private static let program: String = """
    import Foundation

    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    for line in try String(contentsOfFile: CommandLine.arguments[1], encoding: .utf8).split(separator: "\\n") {
      let parts = line.split(separator: " ", maxSplits: 1)
      do {
        let value = try JSONDecoder().decode(types[parts[0]]!, from: Data(parts[1].utf8))
        if "\\(value)".contains("unknown(") { print("unknown", terminator: " ") }
        print(parts[0], String(decoding: try encoder.encode(value), as: UTF8.self))
      } catch {
        print(parts[0], error)
      }
    }
    """

  @Test func everyValueComesBackAsItWentIn() throws {
    let seed = ProcessInfo.processInfo.environment["FUZZ_SEED"].flatMap(Int.init) ?? 1
    let contract = SampleContract(seed: seed, size: 6)
    let lines = contract.documents.map { "\($0.type) \($0.json)" }
    let entries = Set(contract.documents.map(\.type)).sorted().map { "\"\($0)\": \($0).self" }
    let folder = try ScratchFolder(files: [
      "api.json": contract.text,
      "documents.txt": lines.joined(separator: "\n"),
      "main.swift": "let types: [Substring: any Codable.Type] = [\(entries.joined(separator: ", "))]\n" + Self.program,
    ])
    try folder.write("API.swift", folder.lintel("openapi", "api.json").checked().output)
    let compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors", "-wmo"]
    try Program.run(compiler + [folder["API.swift"], folder["main.swift"], "-o", folder["probe"]]).checked()

    let printed = try Program.run([folder["probe"], folder["documents.txt"]]).checked().lines
    #expect(printed.count == lines.count)
    for (written, read) in zip(printed, lines) { #expect(written == read) }
  }
}
