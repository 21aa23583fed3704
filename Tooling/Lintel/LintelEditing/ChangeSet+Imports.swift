import LintelRules
import LintelSupport
import LintelSyntax

extension ChangeSet {
  /// Plans to delete the imports that these findings are about, and returns a note for each file.
  mutating func deleteImports(of findings: [Finding], in root: String) throws -> [String] {
    let findingsByFile = Dictionary(grouping: findings, by: \.location.file)
    return try findingsByFile.sorted(on: \.key).map { path, findings in
      let locations = Set(findings.map(\.location))
      var editor = try SourceEditor(reading: path, in: root)
      editor.removeImports { found in
        let position = found.position
        return locations.contains(Location(path, line: position.line, column: position.column))
      }
      try write(path, bytes: editor.bytes)
      let modules = findings.compactMap(\.target).unique()
      let noun = modules.count == 1 ? "import" : "imports"
      return "deleted the \(noun) of \(modules.listed()) in \(path)"
    }
  }
}
