import LintelSupport

/// A file, a folder or a pattern that a setting or a script seems to name. It need not exist.
package struct NamedPath: Sendable {
  private static let projectFolderVariables: [String] = [
    "SRCROOT", "SOURCE_ROOT", "PROJECT_DIR", "PODS_TARGET_SRCROOT",
  ]

  /// From the root. For a pattern, it is the folder before the first wildcard.
  package let path: String
  /// A pattern for files with one extension. Any other pattern stands for its whole folder.
  package let pattern: Glob?

  init(exactly path: String) {
    self.path = path
    pattern = nil
  }

  /// Each part of a text that could be a path: all of it, what stands in quotes, and each word.
  static func all(in text: String, from folder: String, root: String) -> [NamedPath] {
    guard text.utf8.contains(where: isPathMark) else { return [] }
    let candidates = pieces(of: withoutProjectFolder(text)).flatMap {
      Glob.expandingBraces($0) ?? []
    }
    return candidates.flatMap { candidate in
      // Bazel and Tuist write a path from the top of the workspace with two slashes.
      let isFromTop = candidate.hasPrefix("//")
      let folders = isFromTop ? Array(Path.ancestors(of: folder)) : [folder]
      // In a Bazel label, a colon stands before the name of the file.
      let isLabel = isFromTop || candidate.hasPrefix(":")
      let written = isLabel ? "." + candidate.replacing(":", with: "/") : candidate
      return folders.compactMap {
        NamedPath(written, from: Path.join(root, $0), root: root)
      }
    }
  }

  /// The text with a dot for each variable that stands for the project's folder.
  private static func withoutProjectFolder(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
    let spellings = projectFolderVariables.flatMap { ["$(\($0))", "${\($0)}", "$\($0)"] }
    return spellings.reduce(text) { $0.replacing($1, with: ".") }
  }

  private static func pieces(of text: String) -> [String] {
    let quoted = text.split { $0 == "\"" || $0 == "'" || $0.isNewline }
    let unquoted = text.filter { $0 != "\"" && $0 != "'" }
    let words = unquoted.split { $0.isWhitespace || ",;=".contains($0) }
    let pieces = (quoted + words).map(String.init).unique()
    return pieces.filter { $0.utf8.contains(where: isPathMark) }
  }

  /// A single word is a name far more often than a folder.
  private static func isPathMark(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "/") || byte == UInt8(ascii: ".")
  }

  private init?(_ written: String, from folder: String, root: String) {
    let absolute = Path.normalized(Path.join(folder, written))
    guard let absolute, !written.hasPrefix("$") else { return nil }
    let names = Path.components(of: Path.relativePath(from: root, to: absolute))
    // A variable may stand for any name.
    let patterns = names.map { $0.contains("$") ? Self.pattern(forNameWithVariable: $0) : $0 }
    let fixed = patterns.prefix { !Glob.isPattern($0) }
    path = fixed.joined(separator: "/")
    let fileExtension = Path.fileExtension(of: patterns.last ?? "")
    let hasPlainExtension = !fileExtension.isEmpty && !Glob.isPattern(fileExtension)
    let isForFiles = fixed.count < patterns.count && hasPlainExtension
    pattern = isForFiles ? Glob(patterns.joined(separator: "/")) : nil
  }

  private static func pattern(forNameWithVariable name: String) -> String {
    let fileExtension = Path.fileExtension(of: name)
    return fileExtension.isEmpty || fileExtension.contains("$") ? "*" : "*." + fileExtension
  }
}
