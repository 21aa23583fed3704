import LintelManifest
import LintelReports
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

extension Workspace {
  /// Describes the import at a position, and what the file uses it for. Nil unless it imports a module of the repository.
  func hover(in path: String, at position: TextPosition) throws -> JSON? {
    guard let checkResult, let document = documents[path], document.isSwift,
      let scope = scopes(compiling: path).first,
      let statement = document.text.imports.first(where: { $0.range.contains(position) })
    else { return nil }
    let inspection = checkResult.inspection
    let manifest = inspection.repository.manifest
    let written = statement.written
    let module = inspection.tree.renamed.target(of: written, by: scope.module, in: manifest)
    guard let module else { return nil }

    let findings = checkResult.allFindings.filter {
      $0.finding.location.file == path && written.isAt($0.finding.location)
    }
    let paragraphs = try withUnsavedText {
      let names = try names(from: module, usedBy: path, of: scope, in: inspection)
      let explanations = try inspection.explain(findings).map(Self.describe)
      return [Self.describe(module), Self.describe(names)] + explanations
    }
    let markdown = paragraphs.joined(separator: "\n\n")
    let contents: JSON = ["kind": "markdown", "value": JSON(markdown)]
    return ["contents": contents, "range": statement.range.json]
  }

  private func names(
    from module: Module,
    usedBy path: String,
    of scope: SourceScope,
    in inspection: Inspection
  ) throws -> [String] {
    let unit = CompilationUnit(scope)
    var index = try inspection.symbolIndex()
    try index.load([unit])
    let files = index.files(of: unit)
    guard let file = files.first(where: { $0.path == path }) else { return [] }
    return FileAnalyzer(index).names(usedBy: file, from: module)
  }

  private static func describe(_ module: Module) -> String {
    let name = module.name.markdownCode
    let kind = module.kind.name.markdownCode
    let folder = Path.display(module.path).markdownCode
    let owner = module.owner.map { "Its owner is \($0.markdownCode)." }
    return "\(name) is a module of kind \(kind), in \(folder). \(owner ?? "It has no owner.")"
  }

  private static func describe(_ names: [String]) -> String {
    guard !names.isEmpty else { return "This file names nothing of it." }
    return "This file uses \(names.map(\.markdownCode).abridged(to: 20))."
  }

  private static func describe(_ entry: FindingWithWaiver) -> String {
    let finding = entry.finding
    let waiver = entry.waiver.map { ", allowed by \($0.phrase)" } ?? ""
    return "\(finding.rule.markdownCode)\(waiver): \(finding.fix.markdownText)"
  }
}
