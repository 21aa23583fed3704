import Foundation
import TestSupport
import Testing

/// A shell script that runs the built `lintel` in a new git repository.
/// Tests/Tooling/Scenarios/README.md gives the format.
struct Scenario: Sendable, CustomTestStringConvertible {
  static let folder: String = Project.root + "/Tests/Tooling/Scenarios"

  let testDescription: String
  let script: String

  var needsCompiler: Bool { testDescription.hasSuffix("(needs the compiler)") }
  /// Only Linux has strace.
  var needsLinux: Bool { script.contains("strace ") }

  /// The scenarios that this system can run.
  static func runnable() throws -> [Scenario] {
    #if os(Linux)
      try all()
    #else
      try all().filter { !$0.needsLinux }
    #endif
  }

  static func all() throws -> [Scenario] {
    let names = try FileManager.default.contentsOfDirectory(atPath: folder)
    let files = names.filter { $0.hasSuffix(".txt") }
    return try files.sorted().flatMap { file in
      let text = try Project.text(of: "Tests/Tooling/Scenarios/" + file)
      let blocks = ("\n" + text).components(separatedBy: "\n=== ")
      return blocks.dropFirst().map { block in
        let title = block.prefix { $0 != "\n" }
        let script = String(block.dropFirst(title.count))
        return Scenario(testDescription: "\(file): \(title)", script: script)
      }
    }
  }
}

struct ScenarioTests {
  @Test(arguments: try Scenario.runnable().filter { !$0.needsCompiler })
  func itEndsWithoutAFailure(_ scenario: Scenario) throws {
    try expectSuccess(of: scenario)
  }

  @Test(arguments: try Scenario.runnable().filter(\.needsCompiler))
  func withTheCompilerItEndsWithoutAFailure(_ scenario: Scenario) throws {
    try expectSuccess(of: scenario)
  }

  private func expectSuccess(of scenario: Scenario) throws {
    let scratch = try ScratchFolder()
    try scratch.makeFolder("repo")
    try scratch.makeFolder("tmp")
    let lintel = URL(filePath: Project.program("lintel"))
    let programs = lintel.deletingLastPathComponent()
    let inheritedPath = ProcessInfo.processInfo.environment["PATH", default: ""]
    let environment = [
      "PATH": programs.path + ":" + inheritedPath,
      // Some scenarios kill lintel, which then cannot remove its temporary folder.
      "TMPDIR": scratch["tmp"],
      "XDG_CACHE_HOME": scratch["cache"],
      "XDG_CONFIG_HOME": scratch["config"],
      "LINTEL_ONLY": "",
    ]
    let script = "cd \"$1\"\n. \"$2\"\n" + scenario.script
    let prelude = Scenario.folder + "/prelude.sh"
    let arguments = ["bash", "-ec", script, "bash", scratch["repo"], prelude]
    let run = try Program.run(arguments, environment: environment)
    #expect(run.status == 0, "\(run.output.suffix(600))\(run.errors.suffix(600))")
  }
}
