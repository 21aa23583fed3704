import LintelTestKit
import TestSupport
import Testing

/// Where a file holds both what moves and what stays, only the declaration moves.
struct SplitTests {
  @Test(arguments: SplitCase.all)
  func aDeclarationMovesWithWhatBelongsToIt(_ example: SplitCase) throws {
    let repo = try example.run()
    #expect(try repo.read(example.newPath) == example.moved + "\n")
    #expect(try (repo.has("Cards/All.swift") ? repo.read("Cards/All.swift") : nil) == example.staying.map { $0 + "\n" })
  }

  @Test(arguments: SplitCase.all.prefix(5))
  func lineEndsStayAsTheyAre(_ example: SplitCase) throws {
    let repo = try example.run(lineBreak: "\r\n")
    #expect(try repo.read(example.newPath) == (example.moved + "\n").replacing("\n", with: "\r\n"))
  }

  @Test func anObstacleNamesTheFileAsItIsOnTheDisk() throws {
    let example = SplitCase(
      testDescription: "", file: "struct List {}\npublic struct Card { let store: Store }", moved: "", staying: nil)
    let error = #expect(throws: (any Error).self) { try example.run() }
    #expect("\(String(describing: error))".contains("Cards/All.swift needs Store"))
  }

  @Test(arguments: SplitCase.all)
  func theCompilerAcceptsBothParts(_ example: SplitCase) throws {
    let repo = try example.run()
    let compiler = ["swiftc", "-swift-version", "6", "-parse-as-library", "-wmo", "-module-name"]
    let kit = ["Kit", "-emit-module", "-o", repo["Kit.swiftmodule"], repo["Kit/Kit.swift"], repo[example.newPath]]
    try Program.run(compiler + kit).checked()
    let staying = ["Cards/Store.swift", "Cards/All.swift"].filter(repo.has).map { repo[$0] }
    try Program.run(compiler + ["Cards", "-typecheck", "-I", repo.path] + staying).checked()
  }
}
