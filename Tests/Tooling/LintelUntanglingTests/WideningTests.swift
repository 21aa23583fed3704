import LintelDeclarations
import LintelEditing
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling
import TestSupport
import Testing

struct WideningTests {
  private struct Widened {
    let repo: ScratchFolder
    let widening: Widening
    let text: String
  }

  @Test(arguments: WideningCase.all)
  func widensWhatTheCompilerAsksFor(sample: WideningCase) throws {
    let result = try widen(sample.moved, usedBy: sample.staying)
    #expect(result.widening.obstacles.isEmpty)
    for piece in sample.has { #expect(result.text.contains(piece), "\(piece) is not in\n\(result.text)") }
    for piece in sample.lacks { #expect(!result.text.contains(piece), "\(piece) is in\n\(result.text)") }
  }

  @Test(arguments: [Widening.Standing.samePackage, .otherPackage])
  func theCompilerAcceptsEveryCase(standing: Widening.Standing) throws {
    let moved = WideningCase.all.map(\.moved).joined(separator: "\n")
    let staying = WideningCase.all.map(\.staying).joined(separator: "\n")
    let result = try widen(moved, usedBy: staying, from: standing)
    let repo = result.repo
    try repo.write("App/Staying.swift", "import Kit\n" + repo.read("App/Staying.swift"))
    let swiftc = ["swiftc", "-swift-version", "6", "-parse-as-library", "-package-name"]
    let module = ["kit", "-module-name", "Kit", "-emit-module-path", repo["Kit.swiftmodule"], repo["App/Moved.swift"]]
    let user = [standing == .samePackage ? "kit" : "app", "-typecheck", "-I", repo.path, repo["App/Staying.swift"]]
    for arguments in [module, user] {
      let run = try Program.run(swiftc + arguments)
      #expect(run.status == 0, "\(run.errors)")
    }
  }

  @Test func aUserInThePackageNeedsNoPublic() throws {
    let result = try widen("struct Card { let id: Int }", usedBy: "let card = Card(id: 1)", from: .samePackage)
    #expect(result.text.hasPrefix("package struct Card: Sendable { let id: Int\n\n    package init(id: Int) {"))
    #expect(result.widening.declarations.map(\.description) == ["Card becomes package", "Card.init becomes package"])
  }

  @Test func aSetterGetsNoWiderThanItsUserNeeds() throws {
    let moved = "public struct Card { public internal(set) var id = 0 }"
    let result = try widen(moved, usedBy: "func reset(_ card: inout Card) { card.id = 0 }", from: .samePackage)
    #expect(result.text.contains("{ public package(set) var id"))
  }

  @Test func aTestableImportWidensNothing() throws {
    let result = try widen("struct Card { let id: Int }", usedBy: "let card = Card(id: 1)", from: .seesInternal)
    #expect(result.widening.edits.isEmpty)
  }

  @Test func theWitnessesOfAConformanceThatStaysAreWidened() throws {
    let staying = "extension Card: CustomStringConvertible { var description: String { \"\" } }"
    let result = try widen("struct Card {}", usedBy: staying, from: .samePackage)
    #expect(result.text.contains("{ package var description"))
  }

  @Test func swiftUIsWrappersAreTakenAsTheCompilerTakesThem() throws {
    let moved = """
      struct Row: View {
        @Binding var isOn: Bool
        @ObservedObject var model: Model
        @State private var count = 0
        @Environment(\\.dismiss) var dismiss
        var body: some View { EmptyView() }
      }
      """
    let text = try widen(moved, usedBy: "let row = Row(isOn: .constant(true), model: model)").text
    #expect(text.contains("public init(isOn: Binding<Bool>, model: Model) {\n    self._isOn = isOn\n"))
    #expect(text.contains("public struct Row: View {") && text.contains("public var body"))
  }

  @Test(arguments: [
    ("struct A { var at = now() }", "let a = A(at: 1)", "A.at has no written type"),
    ("struct A {\n#if DEBUG\nlet n: Int\n#endif\n}", "let a = A(n: 1)", "A.n is inside #if"),
    ("struct A { @Odd(1) var n: Int }", "let a = A(n: 1)", "A.n has a wrapper"),
    ("struct A { lazy var n = 1 }", "let a = A(n: 1)", "A.n cannot be set"),
    ("struct A { let `self`: Int }", "let a = A(self: 1)", "A.self cannot be set"),
    ("struct A { var n: Int { init {} get { 1 } } }", "let a = A(n: 1)", "A.n has an init accessor"),
    ("class A: Vendor {}", "let a = A()", "unless Vendor is a class"),
    ("struct A { let n: Int }", "extension A { init() { n = 1 } }", "sets the stored properties of A"),
    ("struct A {}", "extension A: Identifiable { var id: Int { 1 } }", "neither its module nor the protocol's"),
  ])
  func namesWhatItCannotWrite(moved: String, staying: String, cause: String) throws {
    let obstacles = try widen(moved, usedBy: staying).widening.obstacles
    #expect(obstacles.count == 1 && obstacles[0].cause.contains(cause), "\(obstacles)")
  }

  private func widen(
    _ moved: String, usedBy staying: String, from standing: Widening.Standing = .otherPackage
  ) throws -> Widened {
    let manifest = "version: 1\nkinds: {app: {}}\nmodules:\n  App: {kind: app, path: App}\n"
    let files = ["modules.yaml": manifest, "App/Moved.swift": moved, "App/Staying.swift": staying]
    let repo = try ScratchFolder(files: files)
    let program = try ProgramGraph(readingAllOf: Repository(root: repo.path, vocabulary: Catalog.vocabulary))
    let edges = [1: program.edgesOfAllFiles()[1]]
    let widening = Widening(moving: [0], in: program, edges: edges) { _ in standing }
    for (path, edits) in widening.edits {
      var editor = try SourceEditor(reading: path, in: repo.path)
      editor.apply(edits)
      try repo.write(path, bytes: editor.bytes)
    }
    let text = try repo.read("App/Moved.swift") + "\n" + repo.read("App/Staying.swift")
    return Widened(repo: repo, widening: widening, text: text)
  }
}
