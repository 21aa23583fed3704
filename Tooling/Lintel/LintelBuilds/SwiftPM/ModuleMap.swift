import LintelFiles

/// Reads a Clang module map.
package enum ModuleMap {
  /// The names of the modules that it declares. Those nested in them are imported through these.
  package static func names(at path: String, in index: FileIndex) throws -> [String] {
    var scanner = ByteScanner(try index.buildText(of: path), file: path)
    var names: [String] = []
    var depth = 0
    var previous = ""
    while !scanner.isAtEnd {
      if scanner.skip("//") {
        scanner.takeLine()
      } else if scanner.skip("/*") {
        _ = scanner.takeString(closedBy: "*/", spansLines: true)
      } else if scanner.peek().isNameByte || scanner.isAt("\"") {
        let word = scanner.skip("\"") ? scanner.takeString(closedBy: "\"", spansLines: false) ?? "" : scanner.takeWord()
        if previous == "module", depth == 0, !names.contains(word) { names.append(word) }
        previous = word
      } else {
        depth += scanner.isAt("{") ? 1 : scanner.isAt("}") ? -1 : 0
        scanner.advance()
      }
    }
    return names
  }
}
