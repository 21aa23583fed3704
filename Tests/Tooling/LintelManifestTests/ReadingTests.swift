import LintelManifest
import LintelSupport
import Testing

func parse(_ text: String) throws -> Manifest {
  let vocabulary = RuleVocabulary(
    alwaysOn: ["forbidden-import"],
    optIn: ["print-call"],
    unwaivable: [],
    aboutEdges: [],
    moduleless: []
  )
  return try Manifest(parsing: text, vocabulary: vocabulary)
}

struct ReadingTests {
  private static let head: String = "version: 1\nkinds: {core: {may_depend_on: [core]}}\n"

  private static let spellings: [String] = [
    "modules: {No: {kind: core, path: A}, B: {kind: core, path: B, dependencies: [No]}}",
    """
    modules:
        'No':
            kind: core # why
            path: ./A/
            dependencies:
        B:
            path: B
            kind: core
            dependencies:
            - No
    ...

    """,
    """
    x-core: &core {kind: core}
    modules:
      No: {<<: *core, path: A}
      B: {<<: [*core], path: B, dependencies: No}
    ---

    """,
    "modules: {\"No\": {\"kind\": \"core\", \"path\": \"A\", \"dependencies\": null}, B: {kind: core, path: B//, dependencies: [No, No,]}}",
  ]

  @Test(arguments: spellings)
  func everyWayOfWritingItMeansTheSame(modules: String) throws {
    let manifest = try parse(Self.head + modules)
    let summaries = manifest.modules.map { module in
      "\(module.name) \(module.path) \(module.dependencies.map(\.module))"
    }
    #expect(summaries == ["No A []", "B B [0]"])
  }

  private static let mistakes: [(String, Int, String, String)] = [
    ("modules:\n  A: {kind: cor, path: A}", 4, "unknown kind 'cor'", "Did you mean 'core'?"),
    ("modules:\n  A: {kind: core}", 4, "needs a value for 'path'", "Add"),
    ("modules:\n  A: {kind: core, path: A, type: exe}", 4, "unknown type 'exe'", "executable"),
    ("modules:\n  A: {kind: core, path: /etc}", 4, "leaves the repository", "below"),
    (
      """
      modules:
        A:
          kind: core
          path: A
          owner: @bank/a
      """,
      7,
      "cannot start with @",
      "double quotes"
    ),
    (
      """
      modules:
        A:
          kind: core
          path: A
          owner: “@bank/a”
      """,
      7,
      "curly quotes",
      "straight"
    ),
    (
      """
      modules:
        A:
          kind: core
          path: A
          dependencies: A, B
      """,
      7,
      "is read as one module",
      "[A, B]"
    ),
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
  ]

  @Test(arguments: mistakes)
  func aMistakeIsNamedWithItsLineAndRemedy(
    modules: String,
    line: Int,
    cause: String,
    remedy: String
  ) throws {
    let failure = try #require(throws: Failure.self) { try parse(Self.head + modules) }
    #expect(failure.location?.line == line)
    #expect(failure.cause.contains(cause))
    #expect(failure.remedy.contains(remedy))
  }

  @Test func aCustomRuleMayHaveTheIDOfAnOptInRuleOnly() throws {
    func manifest(withRule id: String) throws -> Manifest {
      let rules = """
        modules: {}
        custom_rules: {\(id): {banned: [dump], message: it leaks}}
        """
      return try parse(Self.head + rules)
    }
    let shadowing = try manifest(withRule: "print-call")
    #expect(shadowing.customRules.map(\.id) == ["print-call"])
    let failure = try #require(throws: Failure.self) { try manifest(withRule: "forbidden-import") }
    #expect(failure.cause == "forbidden-import is the id of a built-in rule")
  }

  @Test func aNewerVersionIsRefusedBeforeItsKeys() throws {
    let failure = try #require(throws: Failure.self) { try parse("future: true\nversion: 2") }
    #expect(failure.remedy == "Install a newer lintel.")
  }

  @Test func aliasesThatMultiplyAreRefused() throws {
    let levels = (1...30).map { level in
      let aliases = Array(repeating: "*l\(level - 1)", count: 9)
      return "x-\(level): &l\(level) [\(aliases.joined(separator: ", "))]"
    }
    let text = (["x-0: &l0 [a]"] + levels).text
    let failure = try #require(throws: Failure.self) { try parse(text) }
    #expect(failure.cause.contains("aliases expanded"))
  }
}
