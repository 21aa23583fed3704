import LintelTestKit
import TestSupport
import Testing

struct InitTests {
  private static func package(_ body: String) -> String {
    """
    // swift-tools-version: 5.9
    import CompilerPluginSupport
    import PackageDescription
    let package = Package(\(body))

    """
  }

  /// Packages as teams really lay them out.
  private static let files: [String: String] = [
    "Features/Cards/Package.swift": package(
      """
      name: "Cards", products: [.library(name: "Cards", targets: ["Cards"])],
      dependencies: [.package(path: "../../Core"), .package(path: "../Nowhere"), .package(url: "https://example.invalid/x.git", from: "1.0.0")],
      targets: [
        .target(name: "Cards", dependencies: ["CardsData", "Kit", "Loans", .product(name: "X", package: "x")], path: "Sources", exclude: ["Data", "Old"]),
        .target(name: "CardsData", path: "sources/Data"),
        .testTarget(name: "CardsTests", dependencies: ["Cards", .product(name: "Mocks", package: "Core")]),
      ]
      """),
    "Features/Cards/Sources/View.swift": """
    import CardsData
    import logic_core
    import Loans
    import X
    """,
    "Features/Cards/Sources/Data/Store.swift": "",
    "Features/Cards/Sources/Old/Old.swift": "import Loans",
    "Features/Cards/Tests/CardsTests.swift": "@testable import Cards\nimport Mocks",
    "Features/Loans/Package.swift": package(
      "name: \"Loans\", products: [.library(name: \"Loans\", targets: [\"Loans\"])], targets: [.target(name: \"Loans\", dependencies: [\"Mocks\"]), .target(name: \"Mocks\")]"
    ),
    "Features/Loans/Sources/Loans/Loans.swift": "import Mocks",
    "Features/Loans/Sources/Mocks/Mocks.swift": "",
    "Core/Package.swift": package(
      """
      name: "Core", products: [.library(name: "Kit", targets: ["logic-core", "CShim"]), .library(name: "Mocks", targets: ["Mocks"])],
      targets: [
        .target(name: "logic-core", dependencies: ["CShim", "Macros", "Vendor"], plugins: ["Stamp"]), .target(name: "CShim"),
        .target(name: "Mocks", path: "Support", sources: ["Mocks.swift"]), .executableTarget(name: "tool", path: "Support", sources: ["Tool"]),
        .macro(name: "Macros"), .plugin(name: "Stamp", capability: .buildTool(), dependencies: ["tool"]),
        .binaryTarget(name: "Vendor", url: "https://example.invalid/v.zip", checksum: "0"),
        .testTarget(name: "AllTests", dependencies: ["logic-core"]),
      ]
      """),
    "Core/Sources/logic-core/Logic.swift": "import CShim",
    "Core/Sources/CShim/shim.c": "",
    "Core/Support/Mocks.swift": "",
    "Core/Support/Tool/main.swift": "",
    "Core/Sources/Macros/Macros.swift": "",
    "Core/Plugins/Stamp/Stamp.swift": "",
    "Core/Tests/AllTests/All.swift": "@testable import logic_core",
    "Core/Tests/LinuxMain.swift": "import AllTests",
    "Broken/Package.swift": package("name: oops"),
    "Broken/Sources/Legacy/Legacy.swift": "import logic_core",
    "My App/Scenes/App.swift": "import Cards\nimport Legacy",
    "AppTests/AppTests.swift": "@testable import My_App",
  ]

  /// The sorted names of the modules of each kind.
  private func kinds(in repo: ScratchFolder) throws -> [String: [String]] {
    struct Graph: Decodable {
      struct Module: Decodable {
        let name: String
        let kind: String
      }

      let modules: [Module]
    }
    let modules = try repo.lintel("graph", "--format", "json").decoded(as: Graph.self).modules
    return Dictionary(grouping: modules, by: \.kind).mapValues { $0.map(\.name).sorted() }
  }

  @Test func aTangledRepositoryIsAdoptedWithTheCompilerAndNoHandEdit() throws {
    let repo = try ScratchFolder(files: Self.files)
    let before = try repo.snapshot()
    let run = try repo.lintel("init", "--feature", "Features/*").checked()
    #expect(run.errors.contains("[4/4]"))
    #expect(run.errors.contains("warning: Broken/Package.swift does not dump"))
    #expect(try repo.snapshot().filter { $0.key != "modules.yaml" } == before)
    let text = try repo.read("modules.yaml")
    #expect(text.contains("\nexclude: [Core/Tests/LinuxMain.swift]\n"))
    #expect(
      text.hasSuffix(
        """
          - {name: ["My App"], kind: app}
          - {kind: library}

        modules:
          logic-core: {path: Core/Sources/logic-core, dependencies: [CShim, Macros, Vendor, Stamp]}
          CShim: {path: Core/Sources/CShim}
          Mocks: {path: Core/Support, sources: [Mocks.swift]}
          tool: {type: executable, path: Core/Support, sources: [Tool]}
          Macros: {type: macro, path: Core/Sources/Macros}
          Stamp: {type: plugin, path: Core/Plugins/Stamp, dependencies: [tool]}
          Vendor: {type: binary, path: Core, sources: []}
          AllTests: {type: test, path: Core/Tests/AllTests, dependencies: [logic-core]}
          Cards:
            path: Features/Cards/Sources
            exclude: [Old]
            dependencies: [CardsData, logic-core, Loans]
            tests: Features/Cards/Tests
            test_dependencies: [Mocks]
          CardsData: {path: Features/Cards/Sources/Data}
          Loans: {path: Features/Loans/Sources/Loans, dependencies: [Mocks-Loans]}
          Mocks-Loans: {path: Features/Loans/Sources/Mocks, import_as: Mocks}
          AppTests: {type: test, path: AppTests, dependencies: ["My App"]}
          Legacy: {path: Broken/Sources/Legacy, dependencies: [logic-core]}
          "My App": {path: "My App", dependencies: [Cards, Legacy]}

        """), "\(text)")
    #expect(
      try kinds(in: repo) == [
        "library": ["CShim", "Legacy", "Vendor", "logic-core"],
        "feature": ["Cards", "CardsData", "Loans", "Mocks-Loans"],
        "app": ["My App", "tool"],
        "tool": ["Macros", "Stamp"],
        "testing": ["Mocks"],
        "test": ["AllTests", "AppTests"],
      ])
    #expect(
      try repo.findings().map { "\($0.rule) \($0.target ?? "")" } == [
        "forbidden-import Loans", "forbidden-dependency Loans",
      ])
    #expect(repo.lintel("baseline").status == 0)
    #expect(repo.lintel("check", "--strict").status == 0)
    #expect(repo.lintel("init").errors.contains("already exists"))

    let drift = repo.lintel("check", "--drift")
    #expect(drift.errors.contains("Broken/Package.swift does not dump"))
    try repo.remove("Broken/Package.swift")
    #expect(try repo.findings("--drift").isEmpty)
    try repo.replace(
      "dependencies: [\"Mocks\"])", with: "dependencies: []), .target(name: \"New\")",
      in: "Features/Loans/Package.swift")
    #expect(
      try repo.findings("--drift").map(\.message) == [
        "Features/Loans/Package.swift has the target New, and modules.yaml has no such module there",
        "Loans depends on Mocks-Loans in modules.yaml, but not in Features/Loans/Package.swift",
      ])
  }

  @Test func featuresAreFoundByNameOrByFolderWithoutAnyPackage() throws {
    let repo = try ScratchFolder(files: [
      "App/Main.swift": "import Cards",
      "App/Features/Cards/A.swift": "import PayFeature",
      "App/Features/Cards/Tests/A.swift": "import Cards",
      "PayFeature/A.swift": "",
    ])
    let patterns = ["App/Features/*", "*Feature", "Nope/*"]
    let options = patterns.flatMap { ["--feature", $0] }
    let run = try repo.lintel(["init"] + options).checked()
    let warning = "warning: --feature 'Nope/*' matches no module and no folder.\n"
    #expect(run.errors == warning)
    let rules = try repo.findings().map(\.rule)
    #expect(rules == ["forbidden-import", "ineffective-policy", "forbidden-dependency"])
  }

  /// Adds the entry that a line of advice quotes, where the advice says.
  private func follow(_ advice: String, in repo: ScratchFolder) throws {
    let entry = try #require(advice.firstMatch(of: /'(- \{.*\})'.* at the top of 'assign'/)).1
    try repo.replace("\nassign:\n", with: "\nassign:\n  \(entry)\n")
  }

  @Test func theAdviceOnMakingFeaturesHasItsEffect() throws {
    let repo = try ScratchFolder(files: [
      "CardsFeature/A.swift": "",
      "PayFeature/A.swift": "import CardsFeature",
      "App/A.swift": "import PayFeature",
    ])
    let advice = try repo.lintel("init").checked().output
    #expect(try repo.findings().isEmpty)
    try follow(advice, in: repo)
    #expect(try repo.findings().map(\.rule) == ["forbidden-import", "forbidden-dependency"])
  }

  @Test func theAdviceOnASharedFeatureHasItsEffect() throws {
    let repo = try ScratchFolder(files: ["Features/Base/A.swift": ""])
    for name in ["Cards", "Loans", "Pay"] { try repo.write("Features/\(name)/A.swift", "import Base") }
    let advice = try repo.lintel("init", "--feature", "Features/*").checked().output
    #expect(repo.lintel("check").status == 1)
    try follow(advice, in: repo)
    #expect(repo.lintel("check", "--strict").status == 0)
  }

  @Test func aFeaturePatternThatLosesToARoleIsWarnedOf() throws {
    let repo = try ScratchFolder(files: ["Kits/PayInterface/A.swift": ""])
    let run = try repo.lintel("init", "--feature", "Kits/*").checked()
    #expect(run.errors.contains("matches only modules of other kinds: PayInterface (interface)"))
  }
}
