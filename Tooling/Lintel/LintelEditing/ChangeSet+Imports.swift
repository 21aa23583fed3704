import LintelRules
import LintelSupport
import LintelSyntax

extension ChangeSet {
  /// Plans to delete the imports that these findings are about, and says what it deletes.
  mutating func deleteImports(of findings: [Finding], in root: String) throws -> [String] {
    try Dictionary(grouping: findings, by: \.location.file).sorted(on: \.key).map { path, findings in
      let places = Set(findings.map(\.location))
      var editor = try SourceEditor(reading: path, in: root)
      editor.removeImports { places.contains(Location(path, line: $0.position.line, column: $0.position.column)) }
      try write(path, bytes: editor.bytes)
      let modules = findings.compactMap(\.target).unique()
      return "deleted the \(modules.count == 1 ? "import" : "imports") of \(modules.listed()) in \(path)"
    }
  }
}
