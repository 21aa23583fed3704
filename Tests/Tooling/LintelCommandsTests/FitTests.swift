import LintelTestKit
import TestSupport
import Testing

struct FitTests {
  @Test(arguments: [("docs/rules.md", ["rules", "--format", "markdown"]), ("docs/modules.schema.json", ["schema"])])
  func generatedDocsAreCurrent(path: String, command: [String]) throws {
    let isCurrent = try ScratchFolder().lintel(command).output == Project.text(of: path)
    #expect(isCurrent, "Run 'make docs'.")
  }

  @Test func everyCommandHasHelp() throws {
    let folder = try ScratchFolder()
    let names = folder.lintel("--help").lines.filter { $0.hasPrefix("  ") }.compactMap {
      $0.split(separator: " ").first.map(String.init)
    }
    #expect(names.count == 26)
    for name in names { #expect(folder.lintel(name, "--help").output.hasPrefix("Usage: lintel \(name) ")) }
  }

  @Test func aRuleIsExplainedWithItsExamples() throws {
    let page = try ScratchFolder().lintel("rules", "strong-coordinator").output
    #expect(page.contains("Fails:\n    final class ListViewModel {\n      var coordinator: CardsCoordinator? // fails"))
    #expect(page.contains("Passes:"))
  }

  @Test(arguments: [
    ("lintel ch", "check"), ("lintel check --format s", "sarif"), ("lintel rules flo", "float-money"),
    ("lintel new --dr", "--dry-run"),
  ])
  func bashCompletes(line: String, expected: String) throws {
    let script = try ScratchFolder().lintel("completions", "bash").output
    let probe = "COMP_WORDS=(\(line)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lintel; echo \"${COMPREPLY[*]}\""
    #expect(try Program.run(["bash", "-c", script + probe]).lines == [expected])
  }
}
