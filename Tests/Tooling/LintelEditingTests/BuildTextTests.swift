import LintelFiles
import LintelManifest
import LintelSupport
import LintelTestKit
import TestSupport
import Testing

@testable import LintelBuilds

/// The text of edited builds. Nothing here is read back, so nothing starts SwiftPM.
@Suite struct BuildTextTests {
  private func project(_ name: String, in path: String, system: BuildSystem) -> EditableTarget {
    EditableTarget(name, in: BuildSource(system: system, path: path))
  }

  @Test func aProductComesWithItsPackageAndTakesItAlong() throws {
    let before = #"Package(name: "A", platforms: [], targets: [.target(name: "A")])"#
    var source = PackageSource(before, file: "Features/A/Package.swift")
    let product = PackageProduct(name: "Log", package: "Kit", origin: .local(folder: "Core/Kit"))
    try source.add(product, toTarget: "A")
    source.removePackageIfUnused(in: "Core/Kit", products: ["Log"])
    #expect(source.source.text.contains(#"[], dependencies: [.package(path: "../../Core/Kit")], targets"#))
    #expect(source.source.text.contains(#"[.product(name: "Log", package: "Kit")]"#))

    source.remove(from: "dependencies", ofTarget: "A") { $0 == "Log" }
    source.removePackageIfUnused(in: "Core/Kit", products: ["Log"])
    #expect(!source.source.text.contains("Kit"))
  }

  @Test func aRemoteProductIsCopiedOnlyIfItIsWrittenOut() throws {
    let entries = #"[.product(name: "X", package: "x", condition: .when(platforms: [.iOS])), "Y"]"#
    let source = PackageSource(
      """
      Package(
        name: "A",
        dependencies: [.package(url: "a/x.git", from: "1.0.0"), .package(url: "a/y", from: version)],
        targets: [.target(name: "A", dependencies: \(entries))])
      """,
      file: "Package.swift")
    let product = try source.product(for: #require(source.dependency(named: "X", of: "A")))
    #expect(product?.origin == .remote(arguments: #"url: "a/x.git", from: "1.0.0""#))
    #expect(product?.options == ["condition: .when(platforms: [.iOS])"])
    let computed = try #require(source.dependency(named: "Y", of: "A"))
    #expect(throws: Failure.self) { try source.product(for: computed) }
  }

  @Test func aSiblingHasTheLayoutAndSettingsOfItsHost() throws {
    let host = "  .target(\n    name: \"A\",\n    resources: [],\n    swiftSettings: shared\n  )"
    var source = PackageSource("Package(name: \"X\", targets: [\n\(host),\n])", file: "Package.swift")
    try source.addTarget("B", path: "B", after: "A")
    let added = "  .target(\n    name: \"B\",\n    path: \"B\",\n    swiftSettings: shared\n  )"
    #expect(source.source.text.hasSuffix("\(host),\n\(added),\n])"))
  }

  @Test func aNewPackageHasEachSettingOfItsHost() throws {
    let dump = """
      {"name": "A", "products": [], "dependencies": [], "toolsVersion": {"_version": "6.2.0"},
       "platforms": [{"platformName": "ios", "version": "17.0"}], "swiftLanguageVersions": ["5"],
       "targets": [{"name": "A", "type": "regular", "dependencies": [], "settings": [
         {"tool": "swift", "kind": {"define": {"_0": "X"}}, "condition": {"platformNames": ["macos"], "config": "debug"}},
         {"tool": "swift", "kind": {"defaultIsolation": {"_0": "MainActor"}}},
         {"tool": "swift", "kind": {"unsafeFlags": {"_0": ["-a", "-b"]}}},
         {"tool": "swift", "kind": {"treatWarning": {"_0": "Old", "_1": "error"}}},
         {"tool": "linker", "kind": {"linkedLibrary": {"_0": "z"}}}]}]}
      """
    let package = try JSON.decode(DumpedPackage.self, from: dump.utf8)
    let template = try PackageTemplate(like: package.targets[0], in: package, at: Location(""))
    #expect(
      template.swiftSettings == [
        #".define("X", .when(platforms: [.macOS], configuration: .debug))"#,
        ".defaultIsolation(MainActor.self)",
        #".unsafeFlags(["-a", "-b"])"#,
        #".treatWarning("Old", as: .error)"#,
      ])
    #expect(template.text(for: "B").hasSuffix("    swiftLanguageModes: [.v5]\n)\n"))
  }

  @Test func aProjectLinksANewPackageAndUnlinksIt() throws {
    let folder = try ScratchFolder.copy(ofFixture: "editing")
    var editor = BuildEditor(in: try FileIndex(root: folder.path))
    let app = project("App", in: "Shop.xcodeproj", system: .xcode)
    let widget = project("Widget", in: "Shop.xcodeproj", system: .xcode)
    let money = try editor.addPackage("Money", in: "Money", like: [app], files: [])
    try editor.addOutsideProducts(for: ["Logging", "UIKit"], from: app, to: money)
    for target in [app, widget] { try editor.addDependency(on: money, to: target) }
    try editor.removeDependency(on: money, from: app)

    #expect(try editor.declaration(of: app)?.lists("Money") == false)
    #expect(try editor.declaration(of: widget)?.lists("Money") == true)
    let text = try editor.index.buildText(of: "Shop.xcodeproj/project.pbxproj")
    #expect(text.lines.count { $0.contains("relativePath = Money;") } == 1)
    #expect(text.lines.count { $0.contains("productName = Money;") } == 1)
    let manifest = try editor.index.buildText(of: "Money/Package.swift")
    #expect(manifest.contains(#"swift-log.git", .upToNextMinor(from: "1.5.0"))"#))
  }

  @Test func aSpecKeepsItsStyle() throws {
    let start = "name: X\ntargets:\n  App:\n    type: application\n    sources: App\n    dependencies:\n"
    let folder = try ScratchFolder(files: ["project.yml": start + "    - sdk: UIKit  # views\n"])
    var editor = BuildEditor(in: try FileIndex(root: folder.path))
    let app = project("App", in: "project.yml", system: .xcodegen)
    let money = try editor.addPackage("Money", in: "Kits/Money", like: [app], files: [])
    try editor.addDependency(on: money, to: app)
    let packages = "packages:\n  Money:\n    path: Kits/Money\n"
    let added = start + "    - sdk: UIKit  # views\n    - package: Money\n" + packages
    #expect(try editor.index.buildText(of: "project.yml") == added)

    try editor.removeDependency(on: money, from: app)
    #expect(try editor.index.buildText(of: "project.yml") == start + "    - sdk: UIKit  # views\n" + packages)
  }

  @Test func aListThatAnAnchorSharesIsNotEdited() throws {
    var editor = try YAMLEditor("a: {list: &shared [x]}\nb: {list: *shared}\n", file: "project.yml")
    for key in ["a", "b"] {
      #expect(throws: Failure.self) { try editor.append(.text("y"), at: [key, "list"]) }
    }
  }
}
