import LintelTestKit
import TestSupport
import Testing

struct ExportRefusalTests {
  /// The rest of the entry of a module in the folder Odd, its files, and what the error says.
  private static let oddModules: [(String, [String: String], String)] = [
    ("type: plugin", [:], "a SwiftPM plugin"),
    ("type: macro", [:], "a macro"),
    ("type: binary", [:], "a binary"),
    ("type: library", ["Odd/B.m": ""], "Odd/B.m is Objective-C"),
    ("type: library", ["Odd/In/b.cpp": ""], "Odd/In/b.cpp is in a language of the C family"),
    ("type: library", ["Odd/b.metal": ""], "Odd/b.metal is in a language of the C family"),
    ("bazel: {label: '//Log:Odd'}", [:], "a BUILD file that lintel writes"),
    ("exclude: [A.swift]", ["Odd/a.c": ""], "no Swift file"),
    ("type: system", [:], "module.modulemap is not there"),
    ("type: system, package: {pkg_config: zlib}", ["Odd/module.modulemap": "module Odd {}"], "only pkg-config"),
    ("package: {uses: [swift-log/Logging]}", [:], "Logging, which is from outside"),
    ("type: library", ["Odd/B.swift": "import Alamofire"], "Alamofire, which is from outside"),
    ("package: {resources: [gone.json]}", [:], "gone.json is not there"),
    ("dependencies: [my-app]", [:], "my-app, which is no library"),
    ("type: library", ["Odd/In/BUILD": "", "Odd/In/B.swift": ""], "would be in the package //Odd/In"),
    ("type: library", ["Odd/WORKSPACE": ""], "in another Bazel workspace"),
    ("type: library", ["Odd/a:b.swift": ""], "a label cannot hold"),
    ("type: test, bazel: {test_data: [Gone]}", [:], "empty or not there"),
    ("type: test, bazel: {test_data: [Gone/*.json]}", [:], "empty or not there"),
    ("type: test, bazel: {test_data: [Cards]}", [:], "cannot also hold Cards/Tests"),
  ]

  private func expectRefusal(
    in repo: ScratchFolder,
    saying words: String...
  ) throws {
    let before = try repo.snapshot()
    let run = repo.export()
    #expect(run.status == 2)
    #expect(run.errors.contains("\n  fix: "))
    for word in words { #expect(run.errors.contains(word)) }
    #expect(try repo.snapshot() == before)
  }

  @Test(arguments: oddModules)
  func whatItCannotExpressNamesTheModuleAndWritesNothing(
    entry: String,
    files: [String: String],
    reason: String
  ) throws {
    let repo = try ScratchFolder.sampleBank("  Odd: {kind: core, path: Odd, \(entry)}", files: files)
    try repo.write("Odd/A.swift", "")
    try expectRefusal(in: repo, saying: "modules.yaml:13:", " Odd ", reason)
  }

  @Test(arguments: [
    ("Vendor", "bazel: {ignore: [Vendor]}", "'bazel.ignore' lists Vendor"),
    ("Pods", "", "Pods, which a package manager fills"),
  ])
  func aModuleInAnIgnoredFolderIsToldWhyItIsIgnored(
    folder: String,
    setting: String,
    reason: String
  ) throws {
    let repo = try ScratchFolder.sampleBank(
      "  Odd: {kind: core, path: \(folder)/Odd}\n\(setting)",
      files: ["\(folder)/Odd/A.swift": "", "Podfile": ""])
    try expectRefusal(in: repo, saying: "Odd cannot be exported", reason)
  }

  @Test func twoModulesCannotShareAFolder() throws {
    let modules = """
        A: {kind: core, path: Both, sources: [A.swift]}
        B: {kind: core, path: Both, sources: [B.swift]}
      """
    let repo = try ScratchFolder.sampleBank(modules, files: ["Both/A.swift": "", "Both/B.swift": ""])
    try expectRefusal(in: repo, saying: "B cannot be exported", "shares Both with A")
  }

  @Test func aSkippedModuleIsLeftOutUnlessAnotherNeedsIt() throws {
    let repo = try ScratchFolder.sampleBank()
    try repo.replace("path: Loans,", with: "path: Loans, bazel: {skip: true},")
    try expectRefusal(in: repo, saying: "my-app cannot be exported", "Loans, which is skipped")
    try repo.replace("[Cards, Loans]", with: "[Cards]")
    try repo.export().checked()
    #expect(repo.has("Cards/BUILD.bazel"))
    #expect(!repo.has("Loans/BUILD.bazel"))
  }

  @Test(
    arguments: ["MODULE.bazel", "BUILD.bazel", "BUILD", "lintel.bzl", "Log/BUILD.bazel", "Cards/Tests/BUILD"],
    ["", "# After a change, run lintel sync.\n"])
  func aFileThatItDidNotWriteIsNeverReplaced(path: String, text: String) throws {
    try expectRefusal(in: .sampleBank(files: [path: text]), saying: "\(path) was not written by lintel")
  }

  @Test func aTeamsOwnOptionsAreKeptAndWhatTheyLackIsSaid() throws {
    let options = "common --enable_platform_specific_config\r\n"
    let repo = try ScratchFolder.sampleBank(files: [".bazelrc": options])
    let run = try repo.export().checked()
    #expect(run.errors.contains("Add 'common:linux --repo_env=CC=clang' and"))
    #expect(!run.output.contains(".bazelrc"))
  }

  @Test func testsThatALabelLeavesOutAreNamed() throws {
    let repo = try ScratchFolder.sampleBank(
      "  Maps: {kind: core, path: Maps, tests: MapsTests, bazel: {label: '//Maps'}}",
      files: ["Maps/A.swift": "", "MapsTests/A.swift": ""])
    let notes = try repo.export().checked().errors
    #expect(notes.contains("Write their target in MapsTests/BUILD.bazel."))
    try repo.write("MapsTests/BUILD.bazel", "")
    #expect(try repo.export().checked().errors.isEmpty)
  }

  @Test func onlyBazelIsKnown() throws {
    let errors = try ScratchFolder.sampleBank().lintel("export", "basel").errors
    #expect(errors.contains("Did you mean 'bazel'"))
  }
}
