import Foundation
import LintelTestKit
import TestSupport
import Testing

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// Every format is given a module and a file whose names would break it.
struct FormatTests {
  private static let file: String = "Odd/a,b: \"<&>%\u{1B}\n::error.swift"
  private let repo: ScratchFolder

  init() throws {
    repo = try ScratchFolder.sample(
      [Self.file: "import Loans // </script>"],
      manifest: "  \"</script>\\\"]&\": {kind: feature, path: Odd, dependencies: [Money]}\n")
  }

  @Test func jsonGivesTheNamesBack() throws {
    let finding = try #require(repo.findings().first)
    #expect(finding.file == Self.file)
    #expect(finding.module == "</script>\"]&")
    #expect(finding.target == "Loans")
    #expect(finding.column == 1)
  }

  @Test func textCannotDriveATerminalOrForgeALine() {
    let run = repo.lintel("check")
    #expect(run.lines.count == 5)
    let escaped = "Odd/a,b: \"<&>%\\u{1B}\\u{A}::error.swift:1:1: error:"
    #expect(run.lines[0].hasPrefix(escaped))
  }

  @Test func annotationsHaveOneLineEachAndPathsFromTheCheckout() throws {
    let lines = repo.lintel("check", "--format", "github").lines
    #expect(lines.count == 3)
    #expect(
      lines[0].hasPrefix(
        "::error file=Odd/a%2Cb%3A \"<&>%25\\u{1B}%0A%3A%3Aerror.swift,line=1,col=1,title=forbidden-import::"))
    #expect(lines[1].hasPrefix("::warning file=modules.yaml,line=25,"))

    let nested = try Case.base().write(below: "ios/")
    try nested.write("ios/Cards/A.swift", "import Loans")
    try nested.commitAll()
    let run = nested.lintel("check", "--root", "ios", "--format", "github")
    #expect(run.output.hasPrefix("::error file=ios/Cards/A.swift,"))
  }

  @Test func sarifPointsAtItsRuleAndItsFile() throws {
    let sarif = repo.lintel("check", "--format", "sarif").output
    let log = try JSONSerialization.jsonObject(with: Data(sarif.utf8))
    func value(_ path: String) -> Any? {
      path.split(separator: ".").reduce(log as Any?) { node, key in
        Int(key).map { (node as? [Any])?[$0] } ?? (node as? [String: Any])?[String(key)]
      }
    }
    let index = try #require(value("runs.0.results.1.ruleIndex") as? Int)
    let ruleID = value("runs.0.tool.driver.rules.\(index).id") as? String
    #expect(ruleID == "unused-dependency")
    #expect(value("runs.0.results.1.level") as? String == "warning")
    let uriPath = "runs.0.results.0.locations.0.physicalLocation.artifactLocation.uri"
    let uri = value(uriPath) as? String
    #expect(uri == "Odd/a%2Cb%3A%20%22%3C%26%3E%25%1B%0A%3A%3Aerror.swift")
  }

  @Test(arguments: [([], 1), (["--strict"], 2)])
  func junitFailsWhatTheCheckFails(options: [String], failures: Int) throws {
    let xml = repo.lintel(["check", "--format", "junit"] + options).output
    let document = try XMLDocument(xmlString: xml)
    #expect(try document.nodes(forXPath: "//testcase/failure").count == failures)
    let classNames = try document.nodes(forXPath: "//testcase/@classname")
    #expect(classNames.first?.stringValue == "</script>\"]&")
    #expect(try document.nodes(forXPath: "//testcase").count == 8)
  }

  @Test func diagramsQuoteNamesAndShowViolationsInRed() {
    #expect(
      repo.lintel("graph", "--format", "dot").lines.contains(
        "  \"</script>\\\"]&\" -> \"Loans\" [color=red, style=dashed];"))
    let mermaid = repo.lintel("graph", "--format", "mermaid").lines
    #expect(mermaid.contains("    m6[\"#60;#47;script#62;#34;#93;#38;\"]"))
    #expect(mermaid.suffix(2) == ["  m6 -.-> m2", "  linkStyle 7 stroke:red"])
  }

  @Test func thePageKeepsNamesInsideItsDataAndLoadsNothing() {
    let page = repo.lintel("graph", "--format", "html").output
    #expect(page.components(separatedBy: "</script>").count == 3)
    #expect(page.contains("\"source\": \"import Loans // \\u003c/script>\""))
    #expect(!page.contains("://"))
  }
}
