import LintelTestKit
import TestSupport
import Testing

/// Wire types through `lintel sync`, in a repository with two features and a server.
struct WireSyncTests {
  private static let manifest: String = """
    version: 1
    generate:
      openapi:
        base: Contract/openapi.yaml
        bundle: openapi.yaml
        types: {Instant: Foundation.Date}
        server: Server
    kinds: {feature: {}, server: {}}
    modules:
      Cards: {kind: feature, path: Cards}
      Loans: {kind: feature, path: Loans}
      Server: {kind: server, path: Server}

    """
  private static let base: String = """
    openapi: 3.1.0
    info: {title: Bank, version: "1"}
    components:
      schemas:
        Instant: {type: string}

    """

  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder(files: [
      "modules.yaml": Self.manifest,
      "Contract/openapi.yaml": Self.base,
      "Cards/Data/openapi.yaml": Self.part("Card"),
      "Loans/Data/openapi.yaml": Self.part("Loan"),
      "Cards/Cards.swift": "",
      "Loans/Loans.swift": "",
      "Server/Server.swift": "",
    ])
    try folder.lintel("sync").checked()
  }

  private static func part(_ schema: String) -> String {
    """
    openapi: 3.1.0
    info: {title: Part, version: "1"}
    components:
      schemas:
        \(schema):
          properties:
            at: {$ref: "../../Contract/openapi.yaml#/components/schemas/Instant"}

    """
  }

  private func staleFiles() throws -> [String] {
    let stale = try folder.findings().filter { $0.rule == "stale-generated" }
    return stale.map(\.file).sorted()
  }

  @Test func aModuleGetsItsOwnTypesAndTheServerGetsAll() throws {
    #expect(
      try folder.read("Cards/Data/API.generated.swift").hasSuffix(
        """
        enum API {
          struct Card: Codable, Equatable, Sendable {
            var at: Instant?
          }

          typealias Instant = Foundation.Date
        }

        """))
    let server = try folder.read("Server/API.generated.swift")
    #expect(server.contains("struct Card:"))
    #expect(server.contains("struct Loan:"))
    #expect(server.contains("typealias Instant = String"))
    #expect(try staleFiles().isEmpty)
  }

  @Test func theBundleNeedsNoOtherFile() throws {
    let bundle = try folder.read("openapi.yaml")
    let alone = try ScratchFolder(files: ["openapi.yaml": bundle])
    let types = try alone.lintel("openapi", "openapi.yaml", "--namespace", "API").checked()
    let server = try folder.read("Server/API.generated.swift")
    let serverLines = server.split(separator: "\n").map(String.init)
    #expect(types.lines.dropFirst(2).elementsEqual(serverLines.dropFirst(2)))
  }

  @Test func aChangeToOnePartTouchesNoOtherModule() throws {
    let property = "        name: {type: string}\n"
    try folder.append(property, to: "Cards/Data/openapi.yaml")
    let expected = [
      "Cards/Data/API.generated.swift",
      "Server/API.generated.swift",
      "openapi.yaml",
    ]
    #expect(try staleFiles() == expected)
    #expect(try !folder.lintel("sync").checked().output.contains("Loans"))
    #expect(try staleFiles().isEmpty)
  }

  @Test func aSchemaThatOnlyAnExtensionNamesGetsItsType() throws {
    let alert = "    Alert: {properties: {text: {type: string}}}\n"
    try folder.append(alert, to: "Contract/openapi.yaml")
    let feeds = "x-feeds: {alerts: {$ref: '../../Contract/openapi.yaml#/components/schemas/Alert'}}\n"
    try folder.append(feeds, to: "Cards/Data/openapi.yaml")
    try folder.lintel("sync").checked()
    let cards = try folder.read("Cards/Data/API.generated.swift")
    #expect(cards.contains("struct Alert:"))
    #expect(try !folder.read("Loans/Data/API.generated.swift").contains("Alert"))
  }

  @Test func typesGoWithTheirPart() throws {
    try folder.remove("Loans/Data/openapi.yaml")
    #expect(try staleFiles().contains("Loans/Data/API.generated.swift"))
    try folder.lintel("sync").checked()
    #expect(!folder.has("Loans/Data/API.generated.swift"))
  }

  @Test func aDraftHasTypesButIsNotServed() throws {
    try folder.append("x-draft: true\n", to: "Loans/Data/openapi.yaml")
    try folder.lintel("sync").checked()
    let loans = try folder.read("Loans/Data/API.generated.swift")
    #expect(loans.contains("struct Loan:"))
    #expect(try !folder.read("openapi.yaml").contains("Loan"))
    #expect(try !folder.read("Server/API.generated.swift").contains("Loan"))
  }

  @Test func theServerKeepsThePartOfARemovedModule() throws {
    try folder.lintel("remove", "Loans", "--force").checked()
    let kept = try folder.read("Contract/Loans.openapi.yaml")
    #expect(kept.contains(#""openapi.yaml#/components/schemas/Instant""#))
    #expect(try folder.read("Server/API.generated.swift").contains("struct Loan:"))
    #expect(try staleFiles().isEmpty)
  }

  @Test func aMappingLeadsToItsSchemaInTheBundleToo() throws {
    let schemas = """
          Way:
            oneOf: [{$ref: "../../Contract/openapi.yaml#/components/schemas/Wire"}, {$ref: "#/components/schemas/Card"}]
            discriminator: {propertyName: via, mapping: {wire: "../../Contract/openapi.yaml#/components/schemas/Wire"}}

      """
    try folder.append("    Wire: {properties: {iban: {type: string}}}\n", to: "Contract/openapi.yaml")
    try folder.append(schemas, to: "Cards/Data/openapi.yaml")
    try folder.lintel("sync").checked()
    #expect(try folder.read("openapi.yaml").contains(##"{wire: "#/components/schemas/Wire"}"##))
  }

  @Test func aDamagedPartHidesNoMistakeOfAnother() throws {
    try folder.write("Cards/Data/openapi.yaml", "swagger: '2.0'\n")
    try folder.replace("Instant", with: "Gone", in: "Loans/Data/openapi.yaml")
    let places = ["Cards/Data/openapi.yaml:1", "Loans/Data/openapi.yaml:7"]
    #expect(folder.lintel("sync").errorPlaces == places)
  }

  @Test(arguments: [
    (part("Card"), "Loans/Data/openapi.yaml:5:5"),
    (part("Loan").replacing("Instant", with: "Gone"), "Loans/Data/openapi.yaml:7:20"),
  ])
  func aDamagedPartStopsSyncAndCheckAndChangesNothing(
    text: String,
    place: String
  ) throws {
    try folder.write("Loans/Data/openapi.yaml", text)
    let before = try folder.snapshot()
    for command in ["sync", "check"] {
      let outcome = folder.lintel(command)
      #expect(outcome.status == 2)
      #expect(outcome.errors.hasPrefix(place))
    }
    #expect(try folder.snapshot() == before)
  }
}
