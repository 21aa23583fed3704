import LintelEditing
import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSyntax

extension Workspace {
  /// The fixes for the findings on the lines of a range.
  func codeActions(in path: String, at range: TextRange) throws -> [CodeAction] {
    let inRange = findings(in: path).filter { $0.diagnostic.range.sharesLine(with: range) }
    let actions = try withUnsavedText {
      try inRange.flatMap { finding, diagnostic in
        let manifestEdit = try editManifest(for: finding, diagnostic)
        let deletion = try deleteImport(for: finding, diagnostic)
        return [manifestEdit, deletion].compactMap { $0 }
      }
    }
    // One import can have two findings, such as a cycle and a forbidden import, and each would offer the same fix.
    var offered: Set<String> = []
    return actions.filter { action in
      offered.insert("\(action.diagnostic.range.start) \(action.title)").inserted
    }
  }

  private func editManifest(for finding: Finding, _ diagnostic: Diagnostic) throws -> CodeAction? {
    guard failure == nil, let edit = finding.edit else { return nil }
    guard let inspection = checkResult?.inspection else { return nil }
    var editor = inspection.repository.editor
    guard editor.canEdit(edit) else { return nil }
    var chainFinder = ForbiddenChainFinder(inspection.graph)
    let violation = try chainFinder.violation(addedBy: edit, in: editor.manifest)
    guard violation == nil else { return nil }
    try editor.apply([edit])

    let bytes = editor.file.bytes
    let isOpen = documents[Manifest.fileName] != nil
    let edited = isOpen ? DocumentText(bytes: bytes) : DocumentText(fileContent: bytes)
    let list = "the \(edit.key) of \(edit.module)"
    let title =
      edit.isAddition ? "Declare \(edit.target) in" : "Remove \(edit.target) from"
    return CodeAction(
      title: "\(title) \(list)",
      diagnostic: diagnostic,
      isPreferred: true,
      uri: uri(of: Manifest.fileName),
      edit: try text(of: Manifest.fileName).edit(toReach: edited))
  }

  private func deleteImport(for finding: Finding, _ diagnostic: Diagnostic) throws -> CodeAction? {
    let location = finding.location
    guard finding.target != nil else { return nil }
    guard let document = documents[location.file], document.isSwift else { return nil }
    let statement = document.text.imports.first { $0.written.isAt(location) }
    guard let statement else { return nil }
    var editor = try SourceEditor(reading: location.file, in: root)
    editor.removeImports { $0.isAt(location) }
    return CodeAction(
      title: "Delete the import of \(statement.written.module)",
      diagnostic: diagnostic,
      isPreferred: finding.deletesImport,
      uri: document.uri,
      edit: document.text.edit(toReach: DocumentText(bytes: editor.bytes)))
  }
}
