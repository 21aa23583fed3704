import LintelEditing
import LintelManifest
import LintelSources
import LintelSupport
import LintelTestKit
import TestSupport
import Testing

@Suite struct ProjectCreationTests {
  private static let projectFile: String = "Shop.xcodeproj/project.pbxproj"

  private func spec() throws -> ScratchFolder {
    try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy
        + "assign: [{type: executable, kind: app}, {kind: core}]\ndiscover: [{xcodegen: project.yml}]\n",
      "project.yml": """
      name: Shop
      include: [App/app.yml]
      options: {deploymentTarget: {iOS: "17.0"}}
      packages:
        Logs: {github: apple/swift-log, from: 1.0.0}
      targets:
        Kit: {type: framework, platform: iOS, sources: [Kit]}

      """,
      "App/app.yml": """
      targets:
        App:
          type: application
          platform: iOS
          sources:
            - Sources
            - path: Money  # amounts
          settings: {SWIFT_VERSION: "6.0", SWIFT_DEFAULT_ACTOR_ISOLATION: MainActor}
          dependencies:
            - package: Logs
              product: Logging
            - target: Kit

      """,
      "App/Sources/Root.swift": "import Kit", "App/Money/Amount.swift": "",
      "Kit/Kit.swift": "public struct Tool {}",
    ])
  }

  @Test func aSpecGainsALocalPackageWithTheCompiler() throws {
    let folder = try spec()
    let outcome = try folder.extract(
      folder.creation("Money", of: ["App/Money/Amount.swift"], imports: ["Logging"])
    )
    #expect(outcome.manualSteps.isEmpty && outcome.reminders.count == 1)
    let package = try folder.read("Packages/Money/Package.swift")
    for text in [
      "version: 6.2", #".iOS("17.0")"#, "MainActor.self",
      #"github.com/apple/swift-log", from: "1.0.0""#,
    ] {
      #expect(package.contains(text))
    }
    #expect(try folder.read("project.yml").contains("  Money: {path: Packages/Money}\n"))
    #expect(
      try folder.read("App/app.yml").hasSuffix(
        "      - target: Kit\n      - package: Money\n"
      )
    )
    #expect(try !folder.read("App/app.yml").contains("path: Money"))
    #expect(try folder.dependencies(of: "App") == ["Kit", "Money"])
  }

  @Test func aModuleThatNeedsAFrameworkOfTheSpecBecomesOne() throws {
    let folder = try spec()
    let creation = try folder.creation(
      "Prices",
      of: ["App/Money/Amount.swift"],
      dependencies: ["Kit"],
      imports: ["Logging"]
    )
    #expect(try folder.extract(creation).manualSteps.isEmpty)
    #expect(try folder.dependencies(of: "Prices") == ["Kit"])
    #expect(try folder.dependencies(of: "App") == ["Kit", "Prices"])
    let prices = try folder.repository().manifest.requireModule("Prices")
    #expect(
      prices.build?.files == [creation.sourceFolder + "/Amount.swift"]
        && prices.externals.contains("Logging")
    )
  }

  @Test func aNewPackageIsNeverWhereGitIgnoresIt() throws {
    let folder = try spec()
    let files = ["App/Money/Amount.swift"]
    try folder.write(".gitignore", "Packages/\nSecret\n")
    let creation = try folder.creation("Money", of: files)
    #expect(creation.sourceFolder == "LocalPackages/Money/Sources/Money")
    #expect(throws: Failure.self) { try folder.creation("Secret", of: files) }
  }

  @Test func cutEditsAnIncludedSpec() throws {
    let folder = try spec()
    try folder.lintel("cut", "App", "Kit").checked()
    #expect(try folder.read("App/app.yml").hasSuffix("        product: Logging\n"))
  }

  @Test func aProjectGainsAndLosesALocalPackageWithTheCompiler() throws {
    let folder = try ScratchFolder.copy(ofFixture: "editing")
    let files = ["App/Money/Amount.swift", "Widget/Rate.swift"]
    #expect(
      try folder.extract(folder.creation("Money", of: files, imports: ["Logging"]))
        .manualSteps.isEmpty
    )
    let project = try folder.read(Self.projectFile)
    for gone in ["Amount.swift", "Rate.swift", "path = Money"] {
      #expect(!project.contains(gone))
    }
    let package = try folder.read("Packages/Money/Package.swift")
    let expected = [
      #".iOS("16.0")"#, #".define("MOCKS", .when(configuration: .debug))"#,
      "MemberImportVisibility", "swift-log",
    ]
    for text in expected { #expect(package.contains(text)) }
    #expect(try folder.dependencies(of: "Widget") == ["Money"])

    try folder.lintel("cut", "Widget", "Money").checked()
    #expect(try folder.dependencies(of: "Widget") == [])
    #expect(try folder.dependencies(of: "App") == ["Money"])
  }

  @Test func aFileJoinsAnotherTargetOfItsProject() throws {
    let folder = try ScratchFolder.copy(ofFixture: "editing")
    try folder.lintel("move", "Amount", "--to", "Kit").checked()
    let manifest = try folder.repository().manifest
    #expect(
      try manifest.requireModule("Kit").build?.files == ["Kit/Amount.swift", "Kit/Kit.swift"]
    )
    #expect(try manifest.requireModule("App").build?.missing == [])
  }

  @Test func whatAPackageCannotHaveIsAnObstacle() throws {
    let folder = try ScratchFolder.copy(ofFixture: "editing")
    let files = ["App/Money/Amount.swift"]
    let onFramework = try folder.creation("Money", of: files, dependencies: ["Kit"])
    #expect(
      try onFramework.obstacle()?.cause == "Money needs Kit, which is in no Swift package"
    )
    #expect(
      try folder.creation("Money", of: files, imports: ["SomePod"]).obstacle()?.cause
        .contains("SomePod") == true
    )
    let (changes, outcome) = try folder.changes(for: onFramework)
    #expect(
      !outcome.manualSteps.isEmpty
        && !changes.changes.contains { $0.path == Self.projectFile }
    )

    try folder.write("Widget/Rate.swift", "#if WIDGET\n#endif\n")
    #expect(
      try folder.creation("Money", of: ["Widget/Rate.swift"]).obstacle()?.cause.contains(
        "WIDGET"
      ) == true
    )
  }
}
