import LintelTestKit
import TestSupport
import Testing

/// Shell lists Pay, Pay lists Cards, and Cards lists Money. Each test has an import that relies on that chain.
struct IndirectImportTests {
  private static let manifest: String = """
    version: 1
    generate: {package: {name: X}}
    severity: {undeclared-import: off}
    kinds:
      app: {may_depend_on: [feature, core]}
      feature: {may_depend_on: [feature, core]}
      core: {may_depend_on: [core]}
    modules:
      Shell: {kind: app, path: Shell, dependencies: [Pay]}
      Pay: {kind: feature, path: Pay, tests: PayTests, dependencies: [Cards]}
      Cards: {kind: feature, path: Cards, dependencies: [Money]}
      Money: {kind: core, path: Money}
      Log: {kind: core, path: Log}
    """

  private static let files: [String: String] = [
    "modules.yaml": manifest,
    "Shell/Shell.swift": "import Pay\nstruct Shell { let pay: Payment }",
    "Pay/Payment.swift": "public struct Payment {}",
    "PayTests/Tests.swift": "import Pay",
    "Cards/Card.swift": "import Money\npublic struct Card { let limit: Amount }",
    "Cards/Number.swift": "public struct CardNumber {}",
    "Money/Amount.swift": "public struct Amount {}",
    "Log/Logger.swift": "public struct Logger {}",
  ]

  private static let use: String = "import Money\nstruct Total { let sum: Amount }"
  private static let commands: [[String]] = [
    ["cut", "Pay", "Cards"],
    ["check", "--fix"],
    ["move", "CardNumber", "--to", "Log"],
  ]

  private static let importers: [[String]] = [
    ["Pay", "Pay", " dependencies"],
    ["PayTests", "Pay", "test_dependencies"],
    ["Shell", "Shell", " dependencies"],
  ]

  @Test(arguments: commands, importers)
  func theImporterListsWhatItReachedThroughADroppedDependency(command: [String], importer: [String]) throws {
    let (folder, module, key) = (importer[0], importer[1], importer[2])
    let repo = try repository(for: command, changes: ["\(folder)/Total.swift": Self.use])
    try repo.lintel(command).checked()
    #expect(try !entry(of: "Pay", in: repo).contains("Cards"))
    let list = try entry(of: module, in: repo).split(separator: key)[1].prefix { $0 != "]" }
    #expect(list.contains("Money"))
  }

  @Test func oneEntryServesAllWhoAreAbove() throws {
    let changes = ["Pay/Total.swift": Self.use, "Shell/Total.swift": Self.use]
    let repo = try repository(for: [], changes: changes)
    try repo.lintel("cut", "Pay", "Cards").checked()
    #expect(try entry(of: "Pay", in: repo).contains("Money"))
    #expect(try !entry(of: "Shell", in: repo).contains("Money"))
  }

  @Test(arguments: commands)
  func aDependencyStaysForAnImportThatMayNotBeListed(command: [String]) throws {
    let repo = try repository(for: command, changes: Self.forbiddenUse(in: "Pay"))
    let run = repo.lintel(command)
    #expect(run.errors.contains("Pay/Total.swift reaches Money only through it"))
    #expect(try entry(of: "Pay", in: repo).contains("Cards"))
  }

  @Test(arguments: commands)
  func aDependencyStaysForAProductThatOnlyItFetches(command: [String]) throws {
    let manifest = Self.manifest
      .replacing("generate: {package: {name: X}}\n", with: "")
      .replacing("path: Money}", with: "path: Money, external: [BigInt]}")
    let changes = ["modules.yaml": manifest, "Pay/Total.swift": "import BigInt"]
    let repo = try repository(for: command, changes: changes)
    let run = repo.lintel(command)
    #expect(run.errors.contains("Pay/Total.swift reaches BigInt only through it"))
    #expect(try entry(of: "Pay", in: repo).contains("Cards"))
  }

  @Test func removeListsWhatTheAppReachedThroughTheModule() throws {
    let repo = try repository(for: [], changes: ["Shell/Shell.swift": Self.use])
    try repo.lintel("remove", "Pay", "--force").checked()
    #expect(try entry(of: "Shell", in: repo).contains("[Money]"))
  }

  @Test func removeRefusesToCutOffAnImportThatMayNotBeListed() throws {
    let repo = try repository(for: [], changes: Self.forbiddenUse(in: "Shell"))
    let before = try repo.snapshot()
    let run = repo.lintel("remove", "Pay", "--force")
    #expect(run.status == 2)
    #expect(run.errors.contains("Shell/Total.swift reaches Money only through it"))
    #expect(try repo.snapshot() == before)
  }

  private static func forbiddenUse(in folder: String) -> [String: String] {
    let hidden = manifest.replacing("path: Money}", with: "path: Money, visible_to: [Cards]}")
    return ["modules.yaml": hidden, "\(folder)/Total.swift": use]
  }

  /// For a move, Pay also uses the type that is moved, so that the move ends its need for Cards.
  private func repository(for command: [String], changes: [String: String]) throws -> ScratchFolder {
    let repo = try ScratchFolder(files: Self.files.merging(changes) { $1 })
    if command.first == "move" {
      try repo.write("Pay/Pick.swift", "import Cards\nstruct Pick { let number: CardNumber }")
    }
    try repo.lintel("sync").checked()
    return repo
  }

  private func entry(of module: String, in repo: ScratchFolder) throws -> Substring {
    let lines = try repo.read("modules.yaml").split(separator: "\n")
    return try #require(lines.first { $0.hasPrefix("  \(module):") })
  }
}
