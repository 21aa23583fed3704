import LintelTestKit
import TestSupport
import Testing

/// What a file needs from its module decides whether it can move. The compiler gives the expected answers.
struct MoveNeedTests {
  private static let command: [String] = ["move", "App/File.swift", "--to", "Kit", "--widen", "--dry-run"]
  private static let refusal: String = "would stay behind in App/Neighbour.swift"

  @Test(arguments: NeedCase.needed + NeedCase.neededOnApple)
  func aNeedBlocksTheMove(_ example: NeedCase) throws {
    let run = try example.write().lintel(Self.command)
    #expect(run.status == 2)
    #expect(run.errors.contains(Self.refusal))
  }

  @Test(arguments: NeedCase.free + NeedCase.freeOnApple)
  func whatOnlyLooksLikeANeedIsNone(_ example: NeedCase) throws {
    let run = try example.write().lintel(Self.command)
    #expect(run.status == 0, "\(run.errors)")
  }

  @Test(arguments: NeedCase.needed)
  func theCompilerNeedsTheNeighbourToo(_ example: NeedCase) throws {
    #expect(try !example.compilesAlone())
  }

  @Test(arguments: NeedCase.free)
  func theCompilerDoesWithoutTheNeighbourToo(_ example: NeedCase) throws {
    #expect(try example.compilesAlone())
  }

  @Test func aMoveThatWidensLeavesAReadOnlyFileAlone() throws {
    let repo = try NeedCase(testDescription: "", file: "struct Card {}", neighbour: "let card = Card()").write()
    try Program.run(["chmod", "444", repo["App/Neighbour.swift"]]).checked()
    let run = repo.lintel("move", "App/File.swift", "--to", "Kit", "--widen")
    #expect(run.status == 2 && run.errors.contains("this file is read-only"))
    #expect(repo.has("App/File.swift"))
  }

  @Test(arguments: [("throw \"no\"", true), ("print(\"no\")", false)])
  func aFileThatStaysImportsAMovedConformanceIfItReliesOnIt(statement: String, relies: Bool) throws {
    let example = NeedCase(
      testDescription: "",
      file: "extension String: Error {}",
      neighbour: "func f() \(relies ? "throws " : ""){ \(statement) }")
    let repo = try example.write()
    try repo.lintel("move", "App/File.swift", "--to", "Kit").checked()
    #expect(try repo.read("App/Neighbour.swift").contains("import Kit") == relies)
  }
}
