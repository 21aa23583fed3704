import LintelSupport
import Testing

@testable import LintelBuilds

@Suite struct PackageSourceTests {
  private func edited(
    _ targets: String,
    by edit: (inout PackageSource) throws -> Void
  ) throws -> String {
    let start = "let package = Package(name: \"X\", targets: [\n"
    var source = PackageSource(start + targets + "\n])", file: "Package.swift")
    try edit(&source)
    return String(source.source.text.dropFirst(start.count).dropLast(3))
  }

  @Test(arguments: [
    (#".target(name: "A")"#, #".target(name: "A", dependencies: ["M"])"#),
    (
      #".target(name: "A", path: "A")"#,
      #".target(name: "A", dependencies: ["M"], path: "A")"#
    ),
    (#".target(name: "A", dependencies: [])"#, #".target(name: "A", dependencies: ["M"])"#),
    (
      #".target(name: "A", dependencies: ["M"])"#, #".target(name: "A", dependencies: ["M"])"#
    ),
    (
      #".target(name: "A", dependencies: ["B", "Z"])"#,
      #".target(name: "A", dependencies: ["B", "M", "Z"])"#
    ),
    (
      #".target(name: "A", dependencies: ["Y", "Z"])"#,
      #".target(name: "A", dependencies: ["M", "Y", "Z"])"#
    ),
    (
      #".target(name: "A", dependencies: [.target(name: "B")])"#,
      #".target(name: "A", dependencies: [.target(name: "B"), .target(name: "M")])"#
    ),
    (
      ".plugin(name: \"A\", capability: .buildTool())",
      ".plugin(name: \"A\", capability: .buildTool(), dependencies: [\"M\"])"
    ),
    (
      ".target(\n  name: \"A\"\n)",
      ".target(\n  name: \"A\",\n  dependencies: [\n    \"M\",\n  ]\n)"
    ),
    (
      ".target(name: \"A\", dependencies: [\n  \"B\" // why\n])",
      ".target(name: \"A\", dependencies: [\n  \"B\", // why\n  \"M\"\n])"
    ),
    (
      ".target(name: \"A\", dependencies: [\n  \"B\", // why\n])",
      ".target(name: \"A\", dependencies: [\n  \"B\", // why\n  \"M\",\n])"
    ),
    (
      ".target(name: \"A\", dependencies: [\n  // \"B\",\n])",
      ".target(name: \"A\", dependencies: [\n  \"M\",\n  // \"B\",\n])"
    ),
    (
      #".target(name: "B", dependencies: [.target(name: "A")]), /* /* ] */ */ .target(name: "A")"#,
      #".target(name: "B", dependencies: [.target(name: "A")]), /* /* ] */ */ .target(name: "A", dependencies: ["M"])"#
    ),
  ])
  func addsADependencyInTheLayoutOfItsList(before: String, after: String) throws {
    let text = try edited(before) { source in
      try source.add(
        source.reference(to: "M", from: "A"),
        named: "M",
        to: "dependencies",
        ofTarget: "A"
      )
    }
    #expect(text == after)
  }

  @Test(arguments: [
    (#"["M"]"#, "[]"),
    (#"["M", "B"]"#, #"["B"]"#),
    (#"["B", .byName(name: "M")]"#, #"["B"]"#),
    (
      #"["B", .target(name: "M", condition: .when(platforms: [.iOS, .linux])), "C"]"#,
      #"["B", "C"]"#
    ),
    ("[\n  .product(\n    name: \"M\",\n    package: \"P\"),\n  \"B\",\n]", "[\n  \"B\",\n]"),
    ("[\n  \"B\", // why\n  \"M\"\n]", "[\n  \"B\" // why\n]"),
    ("[\n  \"B\",\n  \"M\"]", "[\n  \"B\"]"),
    ("[\n  \"M\",\n]", "[]"),
    ("[\n  \"M\", // why\n]", "[\n  // why\n]"),
  ])
  func removesADependencyInEverySpelling(before: String, after: String) throws {
    let text = try edited(".target(name: \"A\", dependencies: \(before))") { source in
      source.remove(from: "dependencies", ofTarget: "A") { $0 == "M" }
    }
    #expect(text == ".target(name: \"A\", dependencies: \(after))")
  }

  @Test(arguments: [
    #".target(name: "A", dependencies: shared)"#,
    #".target(name: "A", dependencies: ["B"] + more)"#,
    #".target(name: "\(name)")"#, #"feature("A")"#,
  ])
  func refusesWhatTheManifestComputes(targets: String) {
    #expect(throws: Failure.self) {
      try edited(targets) {
        try $0.add("\"M\"", named: "M", to: "dependencies", ofTarget: "A")
      }
    }
  }

  @Test func putsAProductUnderTheConditionOfItsTarget() throws {
    let start =
      "var package = Package(name: \"X\")\nif client {\n  package.products += [.library(name: \"A\", targets: [\"A\"])"
    let end =
      "]\n  package.targets.append(contentsOf: [.target(name: \"A\"), .target(name: \"B\")])\n}"
    var source = PackageSource(start + end, file: "Package.swift")
    try source.addLibrary(for: "B")
    #expect(source.source.text == start + #", .library(name: "B", targets: ["B"])"# + end)
  }
}
