import LintelTestKit
import TestSupport
import Testing

struct ContractReadingTests {
  private static let head: String = "openapi: 3.1.0\ncomponents:\n  schemas:\n"
  private static let valid: String =
    head + "    Card:\n      description: Größe\n      properties: {id: {type: string}}\n"

  private static let damagedContracts: [(text: String, place: String)] = [
    ("", "api.yaml:1:1"),
    ("- a list", "api.yaml:1:1"),
    ("info: {}\nswagger: '2.0'", "api.yaml:2:10"),
    ("openapi: 4.0.0\npaths: {}", "api.yaml:1:10"),
    ("openapi: 3.1.0\ninfo: {title: Cut off}", "api.yaml:1:1"),
    ("openapi: 3.1.0\npaths: [a]", "api.yaml:2:8"),
    (
      """
      openapi: 3.1.0
      paths:
        /a: {get: {responses: {'200': {$ref: '#/gone'}}}}
      """,
      "api.yaml:3:40"
    ),
    (
      """
      openapi: 3.1.0
      paths:
        /a: {parameters: [{$ref: '#/gone'}]}
      """,
      "api.yaml:3:28"
    ),
    ("openapi: 3.1.0\npaths:\n  /a: {$ref: '#/paths/~1a'}", "api.yaml:3:7"),
    (head + "    A: {type: string\n    B: {}", "api.yaml:5:6"),
    (head + "    A: {}\n    A: {}", "api.yaml:5:5"),
    (head + "<<<<<<< ours\n    A: {}\n=======\n>>>>>>> theirs\n", "api.yaml:4:1"),
    (head + "    A: text", "api.yaml:4:8"),
    (head + "    A: {type: strng}", "api.yaml:4:15"),
    (head + "    A: {properties: [a]}", "api.yaml:4:21"),
    (head + "    A: {properties: {a: string}}", "api.yaml:4:25"),
    (head + "    A: {enum: a}", "api.yaml:4:15"),
    (head + "    A: {allOf: {type: string}}", "api.yaml:4:16"),
    (head + "    A: {$ref: '#/components/schemas/B'}", "api.yaml:4:15"),
    (head + "    A: {$ref: '#components/schemas/A'}", "api.yaml:4:15"),
    (head + "    A: {$ref: gone.yaml}", "api.yaml:4:15"),
    (head + "    A: {$ref: broken.json}", "broken.json:2:1"),
    (head + "    A: {$ref: '#/components/schemas/B'}\n    B: {$ref: '#/components/schemas/A'}", "api.yaml:4:8"),
  ]

  @Test(arguments: damagedContracts)
  func aDamagedContractIsRefusedWithItsPlace(text: String, place: String) throws {
    let folder = try ScratchFolder(files: ["api.yaml": text, "broken.json": "{\n"])
    let outcome = folder.lintel("openapi", "api.yaml")
    #expect(outcome.status == 2)
    #expect(outcome.output.isEmpty)
    #expect(outcome.errors.hasPrefix(place + ": error: "))
  }

  @Test func oneRunReportsEveryMistakeOnce() throws {
    let contract = """
      openapi: 3.1.0
      paths:
        /a:
          get: {parameters: [{$ref: '#/gone'}], responses: {'200': {$ref: '#/lost'}}}
      components:
        schemas:
          A:
            allOf:
              - {$ref: '#/components/schemas/Gone'}
              - properties:
                  first: {type: strng}
                  second: {items: {enum: a}}
          B: {oneOf: [{$ref: '#/components/schemas/A'}, {$ref: gone.yaml}]}
      """
    let outcome = try ScratchFolder(files: ["api.yaml": contract]).lintel("openapi", "api.yaml")
    #expect(outcome.errorPlaces == [4, 4, 9, 11, 12, 13].map { "api.yaml:\($0)" })
  }

  @Test func aMissingFileAndABadNamespaceAreRefused() throws {
    let folder = try ScratchFolder(files: ["api.yaml": Self.valid])
    #expect(folder.lintel("openapi", "gone.yaml").status == 2)
    let badNamespace = folder.lintel("openapi", "api.yaml", "--namespace", "my api")
    #expect(badNamespace.status == 2)
  }

  @Test func howAFileWasSavedMakesNoDifference() throws {
    let folder = try ScratchFolder(files: ["api.yaml": Self.valid])
    let expected = try folder.lintel("openapi", "api.yaml").checked().output
    let card = "struct Card: Codable, Equatable, Sendable {\n  var id: String?\n}"
    #expect(expected.contains(card))
    let savings: [[UInt8]] = [
      [0xEF, 0xBB, 0xBF] + Self.valid.replacing("\n", with: "\r\n").utf8,
      [0xFF, 0xFE] + Self.valid.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
      Array(("---\n" + Self.valid + "...\n").utf8),
    ]
    for bytes in savings {
      try folder.write("api.yaml", bytes: bytes)
      #expect(folder.lintel("openapi", "api.yaml").output == expected)
    }
  }

  @Test func wholeSectionsAndOperationsMayBeInOtherFiles() throws {
    let folder = try ScratchFolder(files: [
      "api.yaml": """
      openapi: 3.0.0
      paths: {$ref: paths/all.yaml}
      components: {schemas: {$ref: schemas/all.yaml}}
      """,
      "paths/all.yaml": """
      /cards: {get: {$ref: list.yaml}}
      /far: {$ref: 'https://example.com/far.yaml'}
      """,
      "paths/list.yaml": """
      operationId: listCards
      responses:
        200: {content: {application/json: {schema: {type: array, items: {$ref: ../schemas/my%20card.yaml}}}}}
      """,
      "schemas/all.yaml": "Card: {$ref: my card.yaml}",
      "schemas/my card.yaml": "type: string",
    ])
    let outcome = try folder.lintel("openapi", "api.yaml").checked()
    let aliases = [
      "typealias Card = String",
      "typealias ListCardsResponse = [Card]",
    ]
    #expect(Array(outcome.lines.dropFirst(2)) == aliases)
    #expect(outcome.errors.hasPrefix("paths/all.yaml:2:14: note: "))
  }

  @Test func aReferenceMayMixEscapesWithPlainCharacters() throws {
    let folder = try ScratchFolder(files: [
      "api.yaml": Self.head + "    Rate: {$ref: '5% f%C3%BCr%20all.yaml#/{id}%20a~1b'}\n",
      "5% für all.yaml": "'{id} a/b': {type: string}",
    ])
    let lines = try folder.lintel("openapi", "api.yaml").checked().lines
    #expect(lines.last == "typealias Rate = String")
  }

  @Test func aLongChainOfSchemasNeedsNoDeepStack() throws {
    let links = (0..<3000).map {
      "    S\($0): {properties: {next: {$ref: '#/components/schemas/S\(($0 + 1) % 3000)'}}}\n"
    }
    let folder = try ScratchFolder(files: ["api.yaml": Self.head + links.joined()])
    let lines = try folder.lintel("openapi", "api.yaml").checked().lines
    let indirect = lines.filter { $0.contains("@Indirect") }
    #expect(indirect == ["  @Indirect var next: S0?"])
  }
}
