import LintelTestKit
import TestSupport
import Testing

struct CaseTests {
  @Test(arguments: try Case.all())
  func checkSaysWhatTheCaseExpects(_ sample: Case) throws {
    let variants = [
      ("", "\n", "repo"),
      ("", "\r\n", "repo"),
      ("\u{FEFF}", "\n", "my app"),
    ]
    for (start, newline, root) in variants {
      let folder = try sample.write(start: start, newline: newline, below: "repo/")
      try folder.link("my app", to: "repo")
      let run = folder.lintel("check", "--root", root, "--format", "json")
      for text in sample.values("says") {
        #expect((run.output + run.errors).contains(text))
      }
      if sample.refuses {
        #expect(run.status == 2)
        continue
      }
      let findings = try run.findings()
      let anywhere = sample.values("finds")
      let placed = findings.filter { !anywhere.contains($0.rule) }
      #expect(placed.map(\.place).sorted() == sample.marked.sorted())
      let unplacedRules = findings.map(\.rule).filter(anywhere.contains)
      #expect(unplacedRules.sorted() == anywhere.sorted())
      #expect(run.status == (findings.contains { $0.severity == "error" } ? 1 : 0))
    }
  }
}
