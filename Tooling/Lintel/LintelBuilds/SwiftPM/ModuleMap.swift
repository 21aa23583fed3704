import LintelFiles

/// Reads a Clang module map.
package enum ModuleMap {
  /// The names of the modules that it declares. Those nested in them are imported through these.
  package static func names(
    at path: String,
    in index: FileIndex
  ) throws -> [String] {
    try words(at: path, in: index) { previous, depth in
      previous == "module" && depth == 0
    }
  }

  /// The libraries that it links, without its frameworks.
  package static func linkedLibraries(
    at path: String,
    in index: FileIndex
  ) throws -> [String] {
    try linkArguments(at: path, in: index).filter { $0 != "framework" }
  }

  /// Whether it has a `link framework` line.
  package static func linksFramework(
    at path: String,
    in index: FileIndex
  ) throws -> Bool {
    try linkArguments(at: path, in: index).contains("framework")
  }

  private static func linkArguments(
    at path: String,
    in index: FileIndex
  ) throws -> [String] {
    try words(at: path, in: index) { previous, _ in previous == "link" }
  }

  /// The names and strings of the file, each once. `isWanted` gets the word before each, and its depth in braces.
  private static func words(
    at path: String,
    in index: FileIndex,
    where isWanted: (String, Int) -> Bool
  ) throws -> [String] {
    var scanner = ByteScanner(try index.buildText(of: path), file: path)
    var names: [String] = []
    var depth = 0
    var previous = ""
    while !scanner.isAtEnd {
      if scanner.skipComment() { continue }
      if scanner.peek().isNameByte || scanner.isAt("\"") {
        let word = scanner.takeWordOrString()
        if isWanted(previous, depth), !names.contains(word) { names.append(word) }
        previous = word
      } else {
        depth += scanner.isAt("{") ? 1 : scanner.isAt("}") ? -1 : 0
        scanner.advance()
      }
    }
    return names
  }
}
