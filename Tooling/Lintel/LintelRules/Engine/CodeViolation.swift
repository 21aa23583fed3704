import LintelSyntax

/// A finding of a code rule, before its offset is turned into a line and a column.
struct CodeViolation {
  /// An index into `ModuleCode.files`.
  let file: Int
  let offset: Int
  var symbol: String?
  let message: String
  var fix: String?
}

/// A declaration and the file that it is in.
struct DeclarationSite {
  /// An index into `ModuleCode.files`.
  let file: Int
  let facts: FileFacts
  let declaration: Declaration

  var name: String { facts.spelling(of: declaration.identifier) }

  /// A violation at the declaration's name.
  func violation(_ message: String, symbol: String? = nil) -> CodeViolation {
    CodeViolation(
      file: file,
      offset: declaration.identifier.offset,
      symbol: symbol ?? name,
      message: message)
  }
}
