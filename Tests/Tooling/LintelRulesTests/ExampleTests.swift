import LintelManifest
import LintelRules
import LintelSupport
import LintelTestKit
import TestSupport
import Testing

/// The one harness for every rule's examples.
struct ExampleTests {
  private static let ids: [String] = Catalog.rules.map(\.info.id)

  private func info(_ id: String) throws -> RuleInfo {
    try #require(Catalog.rules.first { $0.info.id == id }).info
  }

  /// JSON has no comments to mark a line with, so such an example fails on its first.
  private func isJSON(_ path: String) -> Bool {
    path.hasSuffix(".json") || path.hasSuffix(".xcstrings")
  }

  /// Where the rule fires in an example, after a change to each of its Swift sources.
  private func places(
    _ rule: RuleInfo,
    _ example: Example,
    change: (String) -> String = { $0 }
  ) throws -> [String] {
    let files = example.files(for: rule.id)
    let folder = try ScratchFolder()
    for (path, text) in files {
      let isSource = path.hasSuffix(".swift") && path != "Package.swift"
      try folder.write(path, (isSource ? change(text) : text) + "\n")
    }
    let manifest = try Manifest(parsing: files[0].text, vocabulary: Catalog.vocabulary)
    for module in manifest.modules {
      for path in [module.path, module.tests?.path] {
        try folder.makeFolder(path ?? "")
      }
    }
    let needsDrift = rule.activation == .onRequest
    let findings = try needsDrift ? folder.findings("--drift") : folder.findings()
    return findings.filter { $0.rule == rule.id }.map { "\($0.file):\($0.line)" }
  }

  @Test(arguments: ids)
  func aFailingExampleFailsOnItsMarkedLines(id: String) throws {
    let rule = try info(id)
    #expect(!rule.failing.isEmpty)
    for example in rule.failing {
      let marked = example.files(for: id).flatMap { path, text in
        let markedLines = text.lines.enumerated().filter { index, line in
          let hasMark = line.hasSuffix(" fails") || line.hasSuffix(" fails -->")
          return hasMark || (isJSON(path) && index == 0)
        }
        return markedLines.map { "\(path):\($0.offset + 1)" }
      }
      #expect(!marked.isEmpty)
      #expect(try places(rule, example).sorted() == marked.sorted())
    }
  }

  @Test(arguments: ids)
  func aPassingExamplePasses(id: String) throws {
    let rule = try info(id)
    #expect(!rule.passing.isEmpty)
    for example in rule.passing { #expect(try places(rule, example) == []) }
  }

  @Test(arguments: ids)
  func anExampleInsideACommentOrAStringIsNoCode(id: String) throws {
    let rule = try info(id)
    let disguises: [(String) -> String] = [
      { "/*\n\($0)\n*/" },
      { $0.lines.map { "// " + $0 }.text },
      { "let text = #\"\"\"\n\($0)\n\"\"\"#" },
    ]
    for example in rule.failing + rule.passing
    where example.files(for: id).contains(where: { $0.path.hasSuffix(".swift") }) {
      let withoutCode = try places(rule, example) { _ in "" }
      for disguise in disguises {
        #expect(try places(rule, example, change: disguise) == withoutCode)
      }
    }
  }
}
