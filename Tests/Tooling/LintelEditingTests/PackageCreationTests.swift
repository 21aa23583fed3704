import LintelEditing
import LintelManifest
import LintelSources
import LintelSupport
import LintelTestKit
import TestSupport
import Testing

@Suite struct PackageCreationTests {
  private static let header: String =
    "// swift-tools-version: 6.0\nimport PackageDescription\n"
  private static let assign: String = "assign: [{name: App, kind: app}, {kind: core}]\n"

  @Test func aFolderModuleOfAGeneratedPackageKeepsItsEntry() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy + """
        generate: {package: {name: X}}
        modules:
          App: {kind: app, path: App, package: {conditions: [BETA]}}
          Money:  # amounts
            kind: core
            path: App/Money
            part_of: App
            tags: [pure]

        """,
      "App/Root.swift": "", "App/Money/Units/Euro.swift": "", "App/Money/Amount.swift": "",
    ])
    let creation = try folder.creation(
      "Money",
      of: ["App/Money/Amount.swift", "App/Money/Units/Euro.swift"]
    )
    #expect(
      creation.newPaths["App/Money/Units/Euro.swift"] == creation.sourceFolder
        + "/Units/Euro.swift"
    )
    #expect(creation.sharesPackage(with: ModuleUser(creation.host)))
    try folder.extract(creation)
    let money = try folder.repository().manifest.requireModule("Money")
    #expect(
      !money.isFolder && money.tags == ["pure"] && money.packaging?.conditions == ["BETA"]
    )
    #expect(try folder.dependencies(of: "App") == ["Money"])
    #expect(try folder.read("modules.yaml").contains("# amounts"))
    #expect(try folder.read("Package.swift").contains("\"Money\""))
  }

  @Test func whatTheFilesLeaveEmptyIsDroppedFromModulesYAML() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy + """
        generate: {package: {name: X}}
        discover: [{folders: "App/Parts/{name}"}]
        assign: [{path: "App/Parts/*", kind: core, owner: "@shop/money", visible_to: [app]}]
        modules:
          App: {kind: app, path: App, sources: [Root.swift, Parts]}

        """,
      "App/Root.swift": "", "App/Parts/Money/Amount.swift": "",
    ])
    try folder.extract(folder.creation("Money", of: ["App/Parts/Money/Amount.swift"]))
    #expect(try !folder.read("modules.yaml").contains("Parts"))
    let money = try folder.repository().manifest.requireModule("Money")
    #expect(money.owner == "@shop/money" && money.visibleTo?.count == 1)
  }

  @Test func twoSiblingsAreMadeAsOneChangeWithTheCompiler() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy + Self.assign
        + "discover:\n  - swiftpm: Package.swift\n  - folders: \"Code/{name}\"\n",
      "Package.swift": Self.header + """
        let package = Package(
          name: "X",
          dependencies: [.package(url: "https://example.com/swift-log", from: "1.0.0")],
          targets: [
            // The app
            .target(
              name: "App",
              dependencies: [.product(name: "Logging", package: "swift-log")],
              path: "Code",
              sources: ["Root.swift", "Money", "Rates"],
              swiftSettings: [.swiftLanguageMode(.v5)]
            )
          ]
        )
        """,
      "Code/Root.swift": "", "Code/Money/Amount.swift": "", "Code/Rates/Rate.swift": "",
    ])
    let first = try folder.creation(
      "Money",
      of: ["Code/Money/Amount.swift"],
      imports: ["Foundation", "Logging"]
    )
    #expect(first.sharesPackage(with: ModuleUser(first.host)))
    var changes = try folder.changes(for: first).changes
    let second = try changes.preview {
      try folder.changes(
        for: folder.creation("Rates", of: ["Code/Rates/Rate.swift"], dependencies: ["Money"])
      )
    }
    changes.append(second.changes)
    try changes.apply()
    let manifest = try folder.read("Package.swift")
    #expect(manifest.contains("sources: [\"Root.swift\"],"))
    #expect(
      manifest.contains(
        """
            .target(
              name: "Money",
              dependencies: [
                .product(name: "Logging", package: "swift-log"),
              ],
              path: "Money",
              swiftSettings: [.swiftLanguageMode(.v5)]
            )
        """
      )
    )
    #expect(try folder.dependencies(of: "App") == ["Money", "Rates"])
    #expect(try folder.dependencies(of: "Rates") == ["Money"])
    #expect(try !folder.read("modules.yaml").contains("folders"))
  }

  @Test func eachModuleGetsAPackageAndAnUnusedOneIsDroppedWithTheCompiler() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy + Self.assign
        + "discover: [{swiftpm: \"Packages/*\"}]\n",
      "Packages/App/Package.swift": Self.header + """
        let package = Package(
          name: "App",
          platforms: [.iOS(.v17)],
          dependencies: [.package(path: "../Log"), .package(url: "https://example.com/swift-log", exact: "1.0.0")],
          targets: [
            .target(
              name: "App",
              dependencies: ["Log", .product(name: "Logging", package: "swift-log")],
              swiftSettings: [.define("BETA", .when(configuration: .debug))])
          ],
          swiftLanguageModes: [.v5])
        """,
      "Packages/Log/Package.swift": Self.header + """
        let package = Package(name: "Log", products: [.library(name: "Log", targets: ["Log"])], targets: [.target(name: "Log")])
        """,
      "Packages/Log/Sources/Log/Log.swift": "public struct Logger {}",
      "Packages/App/Sources/App/Root.swift": "let amount: Amount? = nil",
      "Packages/App/Sources/App/Amount.swift":
        "import Log\nimport Logging\npublic struct Amount { let logger: Log.Logger }",
    ])
    try folder.lintel("move", "Amount", "--to", "Money", "--kind", "core").checked()
    let money = try folder.read("Packages/Money/Package.swift")
    let expected = [
      #".iOS("17.0")"#, #".package(path: "../Log")"#, #"swift-log", exact: "1.0.0")"#,
      "swiftLanguageModes: [.v5]",
      #".define("BETA", .when(configuration: .debug))"#,
      #".product(name: "Logging", package: "swift-log")"#,
    ]
    for text in expected { #expect(money.contains(text)) }
    #expect(try !folder.read("Packages/App/Package.swift").contains("../Log"))
    #expect(try folder.dependencies(of: "App") == ["Money"])
    #expect(try folder.dependencies(of: "Money") == ["Log"])
  }

  @Test func cutDropsTheEntryThatTheTestsRepeatWithTheCompiler() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy + """
        modules:
          App: {kind: app, path: Sources/App, tests: Tests/AppTests, dependencies: [Log]}
          Log: {kind: core, path: Sources/Log}

        """,
      "Package.swift": Self.header + """
        let package = Package(name: "X", targets: [
          .target(name: "App", dependencies: ["Log"]),
          .target(name: "Log"),
          .testTarget(name: "AppTests", dependencies: ["App", "Log"]),
        ])
        """,
      "Sources/App/Root.swift": "", "Sources/Log/Log.swift": "", "Tests/AppTests/T.swift": "import App",
    ])
    try folder.lintel("cut", "App", "Log").checked()
    #expect(try folder.findings("--drift").isEmpty)
  }

  @Test func anEditThatDoesNotReadBackChangesNothingWithTheCompiler() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": ScratchFolder.policy + Self.assign
        + "discover: [{swiftpm: Package.swift}]\n",
      "Package.swift": Self.header + """
        let package = Package(name: "X", targets: [.target(name: "App")])
        package.targets[0].swiftSettings = [.define("BETA")]
        """,
      "Sources/App/Root.swift": "", "Sources/App/Amount.swift": "public struct Amount {}",
    ])
    let outcome = folder.lintel("move", "Amount", "--to", "Money", "--kind", "core")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("Money would not have the settings of App"))
    #expect(try folder.read("Sources/App/Amount.swift") == "public struct Amount {}")
  }
}
