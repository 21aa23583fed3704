import LintelManifest
import LintelReports
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

extension Workspace {
  /// What the import at a position is, and what it is used for. Nil unless it imports a module of the repository.
  func hover(in path: String, at position: TextPosition) throws -> JSON? {
    guard let checkResult, let document = documents[path], document.isSwift, let scope = scopes(compiling: path).first,
      let statement = document.text.imports.first(where: { $0.range.start <= position && position <= $0.range.end })
    else { return nil }
    let inspection = checkResult.inspection
    let manifest = inspection.repository.manifest
    guard let module = inspection.tree.renamed.target(of: statement.written, by: scope.module, in: manifest) else {
      return nil
    }

    let judged = checkResult.allFindings.filter {
      $0.finding.location.file == path && statement.written.stands(at: $0.finding.location)
    }
    let paragraphs = try withUnsavedText {
      let names = try names(from: module, usedBy: path, of: scope, in: inspection)
      return [Self.describe(module), Self.describe(names)] + (try inspection.explain(judged).map(Self.describe))
    }
    let contents: JSON = ["kind": "markdown", "value": JSON(paragraphs.joined(separator: "\n\n"))]
    return ["contents": contents, "range": statement.range.json]
  }

  private func names(from module: Module, usedBy path: String, of scope: SourceScope, in inspection: Inspection) throws
    -> [String]
  {
    let unit = CompilationUnit(scope)
    var index = try inspection.symbolIndex()
    try index.load([unit])
    guard let file = index.files(of: unit).first(where: { $0.path == path }) else { return [] }
    return try FileAnalyzer(index).names(usedBy: file, from: module)
  }

  private static func describe(_ module: Module) -> String {
    let owner = module.owner.map { "Its owner is \($0.markdownCode)." } ?? "It has no owner."
    let place = Path.display(module.path).markdownCode
    return "\(module.name.markdownCode) is a module of kind \(module.kind.name.markdownCode), in \(place). \(owner)"
  }

  private static func describe(_ names: [String]) -> String {
    guard !names.isEmpty else { return "This file names nothing of it." }
    return "This file uses \(names.map(\.markdownCode).abridged(to: 20))."
  }

  private static func describe(_ judged: FindingWithWaiver) -> String {
    let waiver = judged.waiver.map { ", allowed by \($0.phrase)" } ?? ""
    return "\(judged.finding.rule.markdownCode)\(waiver): \(judged.finding.fix.markdownText)"
  }
}
