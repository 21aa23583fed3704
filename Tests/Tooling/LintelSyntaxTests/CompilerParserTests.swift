import Foundation
import LintelSyntax
import TestSupport
import Testing

struct CompilerParserTests {
  @Test func importsDeclarationsAndUsesAgreeWithSwiftParserOnThisRepository() throws {
    let paths = try Project.swiftFiles()
    let expected = try Oracle.facts(in: paths)
    #expect(expected.count > 3000)
    try compare(expected, withOwnFactsOf: paths)
  }

  @Test func theyAgreeOnGeneratedSources() throws {
    let folder = try ScratchFolder()
    let paths = try (1...300).map { seed in
      var generator = SourceGenerator(seed: seed)
      try folder.write("seed\(seed).swift", generator.file())
      return folder["seed\(seed).swift"]
    }
    // A file that SwiftParser rejects shows up here too, as an error that the other side lacks.
    let expected = try Oracle.facts(in: paths)
    #expect(expected.count { $0.contains("\timport\t") } > 3000)
    try compare(expected, withOwnFactsOf: paths)
  }

  @Test func theyAgreeOnRareSyntax() throws {
    let folder = try ScratchFolder(files: [
      "Rare.swift": """
      protocol Source<Element, Failure> {}
      extension Card: Swift
        .Equatable
      {
        @Stored(key) var number: Int { _modify { yield &self.digits } }
        func check(_ condition: @autoclosure() -> Bool) { cast(to: (@convention(c) (Pointer) -> Void).self) }
      }
      class Screen {
        @exclusivity(unchecked) var count: Int
        isolated deinit { close() }
      }
      """
    ])
    let paths = [folder["Rare.swift"]]
    try compare(Oracle.facts(in: paths), withOwnFactsOf: paths)
  }

  /// `LINTEL_ORACLE_REPO=path swift test --filter theyAgreeOnAnother` compares any checkout.
  @Test(
    .enabled(
      if: ProcessInfo.processInfo.environment["LINTEL_ORACLE_REPO"] != nil, "LINTEL_ORACLE_REPO names no checkout"))
  func theyAgreeOnAnotherRepository() throws {
    let root = try #require(ProcessInfo.processInfo.environment["LINTEL_ORACLE_REPO"])
    let find = ["find", root, "-type", "f", "-name", "*.swift"]
    let paths = try Program.run(find).checked().lines
    let expected = try Oracle.facts(in: paths)
    let errors = expected.filter { $0.hasSuffix("\terror\tsyntax") }
    let invalid = Set(errors.map { String($0.prefix { $0 != "\t" }) })
    let valid = expected.filter { !invalid.contains(String($0.prefix { $0 != "\t" })) }
    print("Comparing \(valid.count) facts in \(paths.count - invalid.count) files.")
    try compare(valid, withOwnFactsOf: paths.filter { !invalid.contains($0) })
  }

  private func compare(
    _ expected: [String],
    withOwnFactsOf paths: [String]
  ) throws {
    let ownFacts = try paths.flatMap(Oracle.ownFacts)
    let aboutFacts = Oracle.disagreements(expected, ownFacts)
    #expect(Array(aboutFacts.prefix(40)) == [])
    // `lintel imports` stops lexing early, so it is compared apart.
    let imports = try paths.flatMap { path in
      let source = try SourceText(reading: path, in: "")
      return Oracle.rows(of: source.swiftImports, in: path)
    }
    let expectedImports = expected.filter { $0.split(separator: "\t")[2] == "import" }
    let aboutImports = Oracle.disagreements(expectedImports, imports)
    #expect(aboutImports.prefix(40) == [])
  }
}
