import LintelEditing
import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSyntax

/// A fix that the editor offers, as one edit to one file.
struct CodeAction {
  static let kind: String = "quickfix"

  let title: String
  let diagnostic: Diagnostic
  /// Whether `check --fix` would make it too, so that it is safe to take unread.
  let isPreferred: Bool
  let uri: String
  let edit: TextEdit

  var json: JSON {
    [
      "title": JSON(title.printable), "kind": JSON(Self.kind), "diagnostics": [diagnostic.json],
      "isPreferred": .bool(isPreferred), "edit": ["changes": .object([(key: uri, value: .array([edit.json]))])],
    ]
  }
}

extension Workspace {
  /// The fixes for the findings on the lines of a range.
  func codeActions(in path: String, at range: TextRange) throws -> [CodeAction] {
    let chosen = findings(in: path).filter { $0.diagnostic.range.sharesLine(with: range) }
    let actions = try withUnsavedText {
      try chosen.flatMap { finding, diagnostic in
        [try editManifest(for: finding, diagnostic), try deleteImport(for: finding, diagnostic)].compactMap { $0 }
      }
    }
    // A loop is reported at an import that may have a finding of its own.
    var offered: Set<String> = []
    return actions.filter { offered.insert("\($0.diagnostic.range.start) \($0.title)").inserted }
  }

  private func editManifest(for finding: Finding, _ diagnostic: Diagnostic) throws -> CodeAction? {
    guard failure == nil, let edit = finding.edit, let inspection = checkResult?.inspection else { return nil }
    var editor = inspection.repository.editor
    var chainFinder = ForbiddenChainFinder(inspection.graph)
    guard editor.canEdit(edit), try chainFinder.objection(to: edit, in: editor.manifest) == nil else { return nil }
    try editor.apply([edit])

    let isOpen = documents[Manifest.fileName] != nil
    let edited = isOpen ? DocumentText(bytes: editor.file.bytes) : DocumentText(fileContent: editor.file.bytes)
    let title = edit.isAddition ? "Declare \(edit.target) in" : "Remove \(edit.target) from"
    return CodeAction(
      title: "\(title) the \(edit.key) of \(edit.module)", diagnostic: diagnostic, isPreferred: true,
      uri: uri(of: Manifest.fileName), edit: try text(of: Manifest.fileName).edit(toReach: edited))
  }

  private func deleteImport(for finding: Finding, _ diagnostic: Diagnostic) throws -> CodeAction? {
    let location = finding.location
    guard finding.target != nil, let document = documents[location.file], document.isSwift,
      let statement = document.text.imports.first(where: { $0.written.stands(at: location) })
    else { return nil }
    var editor = try SourceEditor(reading: location.file, in: root)
    editor.removeImports { $0.stands(at: location) }
    return CodeAction(
      title: "Delete the import of \(statement.written.module)", diagnostic: diagnostic,
      isPreferred: finding.deletesImport, uri: document.uri,
      edit: document.text.edit(toReach: DocumentText(bytes: editor.bytes)))
  }
}
