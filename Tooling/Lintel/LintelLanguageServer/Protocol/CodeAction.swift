import LintelSupport

/// A fix that the editor offers, as one edit to one file.
struct CodeAction {
  static let kind: String = "quickfix"

  let title: String
  let diagnostic: Diagnostic
  /// Whether `check --fix` would make the same edit, so that the editor can apply it without review.
  let isPreferred: Bool
  let uri: String
  let edit: TextEdit

  var json: JSON {
    [
      "title": JSON(title.printable),
      "kind": JSON(Self.kind),
      "diagnostics": [diagnostic.json],
      "isPreferred": .bool(isPreferred),
      "edit": ["changes": .object([(key: uri, value: .array([edit.json]))])],
    ]
  }
}
