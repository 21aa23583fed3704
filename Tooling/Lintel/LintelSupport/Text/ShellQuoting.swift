extension String {
  /// The text in quotes, so that a POSIX shell reads it back unchanged.
  package var shellQuoted: String {
    "'" + escaping { $0 == "'" ? "'\\''" : nil } + "'"
  }
}

extension [String] {
  /// The words as one line that a shell reads back unchanged.
  package var shellCommand: String {
    let quoted = map { word in
      let isPlain = !word.isEmpty && word.isASCIIAlphanumeric(or: "_-./+")
      return isPlain ? word : word.shellQuoted
    }
    return quoted.joined(separator: " ")
  }
}
