import LintelTestKit
import TestSupport
import Testing

struct HandKeptPackageTests {
  private static let package: String = """
    // swift-tools-version: 5.9
    import PackageDescription
    let package = Package(name: "Kit", platforms: [.iOS(.v16)], targets: [
      .target(name: "Base"),
      .target(
        name: "Net", dependencies: [.target(name: "Base", condition: .when(platforms: [.iOS]))],
        resources: [.copy("Keys")],
        swiftSettings: [.enableUpcomingFeature("ExistentialAny"), .define("LOUD", .when(configuration: .release))],
        linkerSettings: [.linkedLibrary("z", .when(platforms: [.linux])), .unsafeFlags(["-Wl,-rpath,$ORIGIN"])]),
      .testTarget(name: "NetChecks", dependencies: ["Net"], resources: [.process("reply.json")]),
    ])
    """
  private static let discovered: String = "discover: [{swiftpm: Kit/Package.swift}]\nassign: [{kind: a}]"
  private static let listed: String = """
    modules:
      Base: {kind: a, path: Kit/Sources/Base}
      Net: {kind: a, path: Kit/Sources/Net, dependencies: [Base], tests: Kit/Tests/NetChecks}
    """

  @Test(arguments: [(discovered, "NetChecks"), (listed, "NetTests")])
  func aTargetKeepsTheCompilerSettingsOfItsManifest(
    modules: String,
    tests: String
  ) throws {
    let repo = try ScratchFolder(files: [
      "modules.yaml": "version: 1\nkinds: {a: {may_depend_on: [a]}}\n" + modules,
      "Kit/Package.swift": Self.package,
      "Kit/Sources/Base/A.swift": "",
      "Kit/Sources/Net/A.swift": "",
      "Kit/Sources/Net/Keys/sample.c": "",
      "Kit/Tests/NetChecks/A.swift": "",
      "Kit/Tests/NetChecks/reply.json": "",
    ])
    try repo.export().checked()
    let net = try repo.rule("Net", in: "Kit/Sources/Net")
    #expect(net.contains(#"["-swift-version", "5", "-DSWIFT_PACKAGE", "-enable-upcoming-feature", "ExistentialAny"]"#))
    #expect(net.contains(#"select({"//:opt": ["-DLOUD"]"#))
    #expect(net.contains(#"package_name = "Kit""#))
    #expect(net.contains(#"linkopts = ["-Wl,-rpath,$$ORIGIN"] + select({"@platforms//os:linux": ["-lz"]"#))
    #expect(net.contains(#"deps = select({"@platforms//os:ios": ["//Kit/Sources/Base"]"#))
    let resources = try repo.rule("Net_resources", in: "Kit/Sources/Net")
    #expect(resources.contains(#"copied = ["Keys"]"#))
    let testResources = try repo.rule(tests + "_resources", in: "Kit/Tests/NetChecks")
    #expect(testResources.contains(#"["reply.json"]"#))
    #expect(try repo.read(".bazelignore").hasSuffix(".build\nKit/.build\n"))
    #expect(try repo.read(".bazelrc").contains("--ios_minimum_os=16.0"))
  }
}
