import LintelManifest
import LintelSupport
import Testing

func parse(_ text: String) throws -> Manifest {
  let vocabulary = RuleVocabulary(
    alwaysOn: ["forbidden-import"], optIn: ["print-call"], unwaivable: [], aboutEdges: [], moduleless: [])
  return try Manifest(parsing: text, vocabulary: vocabulary)
}

struct ReadingTests {
  private static let head: String = "version: 1\nkinds: {core: {may_depend_on: [core]}}\n"

  @Test(arguments: [
    "modules: {No: {kind: core, path: A}, B: {kind: core, path: B, dependencies: [No]}}",
    "modules:\n    'No':\n        kind: core # why\n        path: ./A/\n        dependencies:\n    B:\n        path: B\n        kind: core\n        dependencies:\n        - No\n...\n",
    "x-core: &core {kind: core}\nmodules:\n  No: {<<: *core, path: A}\n  B: {<<: [*core], path: B, dependencies: No}\n---\n",
    "modules: {\"No\": {\"kind\": \"core\", \"path\": \"A\", \"dependencies\": null}, B: {kind: core, path: B//, dependencies: [No, No,]}}",
  ])
  func everyWayOfWritingItMeansTheSame(modules: String) throws {
    let manifest = try parse(Self.head + modules)
    #expect(
      manifest.modules.map { "\($0.name) \($0.path) \($0.dependencies.map(\.module))" } == ["No A []", "B B [0]"])
  }

  @Test(arguments: [
    ("modules:\n  A: {kind: cor, path: A}", 4, "unknown kind 'cor'", "Did you mean 'core'?"),
    ("modules:\n  A: {kind: core}", 4, "needs a value for 'path'", "Add"),
    ("modules:\n  A: {kind: core, path: A, type: exe}", 4, "unknown type 'exe'", "executable"),
    ("modules:\n  A: {kind: core, path: /etc}", 4, "leaves the repository", "below"),
    ("modules:\n  A:\n    kind: core\n    path: A\n    owner: @bank/a", 7, "cannot start with @", "double quotes"),
    ("modules:\n  A:\n    kind: core\n    path: A\n    owner: “@bank/a”", 7, "curly quotes", "straight"),
    ("modules:\n  A:\n    kind: core\n    path: A\n    dependencies: A, B", 7, "is read as one module", "[A, B]"),
    ("modules:\n\tA: {kind: core, path: A}", 4, "tab", "spaces"),
    ("modules:\n\u{A0}\u{A0}A: {kind: core, path: A}", 4, "no-break", "plain spaces"),
    ("modules:\n<<<<<<< HEAD\n  A: {kind: core, path: A}\n=======\n>>>>>>> other", 4, "merge conflict", "markers"),
    ("modules: {}\nexclude: [**/Fixtures]", 4, "cannot start with *", "double quotes"),
    ("modules:\n  A:\n    kind:\u{A0}core\n    path: A", 5, "no-break", "plain spaces"),
    ("modules: {}\n```", 4, "Markdown code fence", "Remove"),
    ("modules: [A]", 3, "needs keys and values", "key: value"),
    ("modules: {}\nseverity: {forbiden-import: off}", 4, "unknown rule", "forbidden-import"),
    ("modules: {}\nseverity: {print-call: warn}", 4, "unknown severity", "warning"),
    ("modules: {}\n---\nversion: 1", 5, "second YAML document", "Remove"),
    ("modules: {a-b: {kind: core, path: A}, a_b: {kind: core, path: B}}", 3, "both imported as a_b", "Rename"),
    ("modules: &self {A: *self}", 3, "no anchor called 'self'", "Define"),
    ("modules: " + String(repeating: "[", count: 100_000), 3, "nested deeper than the limit", "brackets"),
  ])
  func aMistakeIsNamedWithItsLineAndRemedy(modules: String, line: Int, cause: String, remedy: String) throws {
    let failure = try #require(throws: Failure.self) { try parse(Self.head + modules) }
    #expect(failure.location?.line == line)
    #expect(failure.cause.contains(cause))
    #expect(failure.remedy.contains(remedy))
  }

  @Test func aCustomRuleMayHaveTheIDOfAnOptInRuleOnly() throws {
    func manifest(withRule id: String) throws -> Manifest {
      try parse(Self.head + "modules: {}\ncustom_rules: {\(id): {banned: [dump], message: it leaks}}")
    }
    #expect(try manifest(withRule: "print-call").customRules.map(\.id) == ["print-call"])
    let failure = try #require(throws: Failure.self) { try manifest(withRule: "forbidden-import") }
    #expect(failure.cause == "forbidden-import is the id of a built-in rule")
  }

  @Test func aNewerVersionIsRefusedBeforeItsKeys() throws {
    let failure = try #require(throws: Failure.self) { try parse("future: true\nversion: 2") }
    #expect(failure.remedy == "Install a newer lintel.")
  }

  @Test func aliasesThatMultiplyAreRefused() throws {
    let levels = (1...30).map {
      "x-\($0): &l\($0) [\(Array(repeating: "*l\($0 - 1)", count: 9).joined(separator: ", "))]"
    }
    let failure = try #require(throws: Failure.self) { try parse((["x-0: &l0 [a]"] + levels).text) }
    #expect(failure.cause.contains("aliases expanded"))
  }
}
