import LintelTestKit
import TestSupport
import Testing

struct ExportedRuleTests {
  private let package: String = "generate: {package: {name: My Bank, warnings_as_errors: true, platforms: {iOS: 18.0}}}"

  @Test func aLibraryIsOneRuleWithThePackagesSettings() throws {
    let repo = try ScratchFolder.sampleBank(above: package)
    try repo.export().checked()
    #expect(
      try repo.read("Cards/BUILD.bazel") == """
        # Written by `lintel export bazel` from modules.yaml. It replaces or deletes any file with this line.

        load("@rules_swift//swift:swift_library.bzl", "swift_library")
        load("//:lintel.bzl", "SWIFT_COPTS")

        swift_library(
            name = "Cards",
            package_name = "My Bank",
            srcs = glob(["**/*.swift"]),
            copts = SWIFT_COPTS,
            module_name = "Cards",
            visibility = [
                "//:feature_users",
                "//Cards/Tests:__pkg__",
            ],
            deps = ["//Log"],
        )

        """)
    let firstList = try repo.read("lintel.bzl").prefix { $0 != "]" }
    let flags = firstList.matches(of: /"(.*)",/).map(\.1).joined(separator: " ")
    #expect(
      flags == "-swift-version 6 -DSWIFT_PACKAGE -enable-upcoming-feature ExistentialAny "
        + "-enable-upcoming-feature MemberImportVisibility -warnings-as-errors")
    let module = try repo.read("MODULE.bazel")
    #expect(module.hasSuffix(#"module(name = "my_bank")"# + "\n\n" + rulesSwift + "\n"))
    #expect(try repo.read(".bazelrc").contains("--ios_minimum_os=18.0"))
  }

  private var rulesSwift: String {
    #"bazel_dep(name = "rules_swift", version = "3.6.1")"#
  }

  @Test func aConditionIsSelectedForItsOwnModuleAlone() throws {
    let repo = try ScratchFolder.sampleBank()
    try repo.replace("path: App,", with: "path: App, package: {conditions: [LIVE]},")
    try repo.export().checked()
    let app = try repo.rule("my-app", in: "App")
    #expect(app.hasPrefix("swift_binary("))
    #expect(app.contains(#"module_name = "my_app""#))
    #expect(app.contains(#"copts = SWIFT_COPTS + select({"//:lintel_live": ["-DLIVE"], "//conditions:default": []})"#))
    let setting = try repo.rule("lintel_live", in: ".")
    #expect(setting.contains(#"define_values = {"LINTEL_LIVE": "1"}"#))
  }

  @Test func aPatternGivesATestItsDataFromSeveralPackages() throws {
    let repo = try ScratchFolder.sampleBank(
      "  UITests: {kind: app, type: test, path: UITests, bazel: {test_data: [L*/a.json]}}",
      files: ["UITests/A.swift": "", "Log/a.json": "", "Loans/a.json": "", "App/a.json": ""])
    try repo.export().checked()
    let test = try repo.rule("UITests", in: "UITests")
    #expect(test.contains(#"data = ["//Loans:a.json_files", "//Log:a.json_files"]"#))
  }

  @Test func aTestGetsItsDataItsProgramsAndItsTags() throws {
    let tests = "{kind: app, type: test, path: UITests, dependencies: [my-app], "
    let repo = try ScratchFolder.sampleBank(
      "  UITests: \(tests) bazel: {test_data: [Fixtures, Log/a.json], test_tags: [manual]}}",
      files: ["UITests/A.swift": "", "Fixtures/a/b.txt": "", "Log/a.json": ""])
    try repo.export().checked()
    let test = try repo.rule("UITests", in: "UITests")
    #expect(test.contains(#"data = ["//:Fixtures_files", "//App:my-app", "//Log:a.json_files"]"#))
    #expect(test.contains(#"env = {"PATH_OF_my_app": "$(rootpath //App:my-app)"}"#))
    #expect(test.contains(#"["manual"]"#))
    let fixtures = try repo.rule("Fixtures_files", in: ".")
    #expect(fixtures.contains(#"srcs = glob(["Fixtures/**"])"#))
    #expect(try repo.audience(of: "a.json_files", in: "Log") == ["UITests"])
  }

  @Test func whatImportsATestFrameworkIsTestOnlyAndSoIsWhatDependsOnIt() throws {
    let modules = """
        Kit: {kind: testing, path: Kit}
        Mocks: {kind: testing, path: Mocks, dependencies: [Kit, Log]}
      """
    let repo = try ScratchFolder.sampleBank(
      modules,
      files: [
        "Kit/A.swift": "import Testing",
        "Mocks/A.swift": "",
      ])
    try repo.export().checked()
    let marked = try ["Kit", "Mocks", "Log"].filter { name in
      try repo.rule(name, in: name).contains("testonly = True")
    }
    #expect(marked == ["Kit", "Mocks"])
  }

  @Test func aSystemLibraryKeepsItsModuleMapAndLinksWhatThatLinks() throws {
    let map = "module CZip { header \"zip.h\" link \"z\" link framework \"Security\" } // link \"no\""
    let module = "  CZip: {kind: core, type: system, path: CZip}"
    let repo = try ScratchFolder.sampleBank(
      module,
      files: [
        "CZip/module.modulemap": map,
        "CZip/zip.h": "",
      ])
    try repo.export().checked()
    let library = try repo.rule("CZip", in: "CZip")
    #expect(library.contains(#"aspect_hints = [":CZip_interop"], linkopts = ["-lz"]"#))
    let interop = try repo.rule("CZip_interop", in: "CZip")
    #expect(interop.contains(#"module_map = "module.modulemap""#))
    #expect(try repo.read("MODULE.bazel").contains("rules_cc"))
  }

  @Test func resourcesAreBundledAndAreNoSources() throws {
    let repo = try ScratchFolder.sampleBank(files: [
      "Log/Data/a.json": "",
      "Log/Data/Sample.swift": "",
      "Log/Icons.xcassets/Contents.json": "",
      "Log/notes.md": "",
      "Cards/Tests/Art.xcassets/Contents.json": "",
    ])
    try repo.replace("path: Log", with: "path: Log, package: {resources: [Data]}")
    try repo.export().checked()
    let library = try repo.rule("Log", in: "Log")
    let sources = #"srcs = glob(["**/*.swift"], exclude = ["Data/**"]) + [":Log_accessor"]"#
    #expect(library.contains(sources))
    #expect(library.contains(#"data = [":Log_resources"]"#))
    let resources = try repo.rule("Log_resources", in: "Log")
    #expect(resources.contains(#"glob(["Data/**", "Icons.xcassets/**"])"#))
    let testResources = try repo.rule("CardsTests_resources", in: "Cards/Tests")
    #expect(testResources.contains("Art.xcassets/**"))
  }

  @Test func theGlobLeavesOutWhatTheModuleDoes() throws {
    let repo = try ScratchFolder.sampleBank(
      above: "exclude: ['**/Old']",
      files: [
        "Log/Old/a/A.swift": "",
        "Log/In/A.swift": "",
        "Log/In/B.x.swift": "",
        "Log/Log.docc/C.swift": "",
        "Log/.cache/D.swift": "",
      ])
    try repo.replace("path: Log", with: "path: Log, exclude: ['**/*.x.swift']")
    try repo.export().checked()
    let library = try repo.rule("Log", in: "Log")
    let excluded = #"exclude = [".cache/**", "In/B.x.swift", "Log.docc/**", "Old/**"]"#
    #expect(library.contains(excluded))
  }

  @Test func outsideProductsAndHandWrittenTargetsGoByTheirLabels() throws {
    let repo = try ScratchFolder.sampleBank(
      "  Macros: {kind: core, type: macro, path: Macros, bazel: {label: '//Macros:Macros'}}",
      above: "bazel: {labels: {swift-log/Logging: '@log//:Logging', Maps: '@maps//:maps', Optional: []}}",
      files: [
        "Macros/A.swift": "",
        "Loans/B.swift": "import Maps\nimport Optional",
        "team.MODULE.bazel": "",
      ])
    let entry = "path: Log, dependencies: [Macros], package: {uses: [swift-log/Logging]}"
    try repo.replace("path: Log", with: entry)
    try repo.export().checked()
    let log = try repo.rule("Log", in: "Log")
    #expect(log.contains(#"plugins = ["//Macros"]"#))
    #expect(log.contains(#"deps = ["@log//:Logging"]"#))
    let loans = try repo.rule("Loans", in: "Loans")
    #expect(loans.contains(#"deps = ["//Log", "@maps"]"#))
    let module = try repo.read("MODULE.bazel")
    #expect(module.hasSuffix("include(\"//:team.MODULE.bazel\")\n"))
    #expect(!repo.has("Macros/BUILD.bazel"))
  }

  @Test func packageManagersFoldersAreIgnoredAndSoAreThoseThatAreNamed() throws {
    let files = ["Podfile": "", "Web/package.json": "{}"]
    let repo = try ScratchFolder.sampleBank(above: "bazel: {ignore: [out/]}", files: files)
    try repo.export().checked()
    let ignored = try repo.read(".bazelignore")
    #expect(ignored.hasSuffix("\n.build\nPods\nWeb/node_modules\nout\n"))
    try repo.write("out/Copy/BUILD.bazel", repo.read("Log/BUILD.bazel"))
    try repo.export("--remove").checked()
    #expect(repo.has("out/Copy/BUILD.bazel"))
  }
}
