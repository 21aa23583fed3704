import LintelSupport

// The parts of the Language Server Protocol that this server reads or writes.

/// A position as editors count it: from 0, and in UTF-16 code units.
struct TextPosition: Decodable, Comparable {
  let line: Int
  let character: Int

  var json: JSON { ["line": JSON(line), "character": JSON(character)] }

  static func < (left: TextPosition, right: TextPosition) -> Bool {
    (left.line, left.character) < (right.line, right.character)
  }
}

struct TextRange: Decodable, Equatable {
  let start: TextPosition
  let end: TextPosition

  var json: JSON { ["start": start.json, "end": end.json] }

  /// Whether the position is in the range, counting its end.
  func contains(_ position: TextPosition) -> Bool {
    start <= position && position <= end
  }

  /// Whether the two ranges have a line in common.
  func sharesLine(with other: TextRange) -> Bool {
    start.line <= other.end.line && other.start.line <= end.line
  }
}

struct TextEdit {
  let range: TextRange
  let newText: String

  var json: JSON { ["range": range.json, "newText": JSON(newText)] }
}

struct InitializeParams: Decodable {
  let processId: Int?
}

struct DocumentIdentifier: Decodable {
  let uri: String
  let version: Int?
}

struct DidOpenParams: Decodable {
  struct Item: Decodable {
    let uri: String
    let version: Int?
    let text: String
  }

  let textDocument: Item
}

struct DidChangeParams: Decodable {
  struct Change: Decodable {
    /// Nil for the whole document.
    let range: TextRange?
    let text: String
  }

  let textDocument: DocumentIdentifier
  let contentChanges: [Change]
}

struct DidCloseParams: Decodable {
  let textDocument: DocumentIdentifier
}

struct HoverParams: Decodable {
  let textDocument: DocumentIdentifier
  let position: TextPosition
}

struct CodeActionParams: Decodable {
  struct Context: Decodable {
    /// The kinds of action that are wanted, or nil for all.
    let only: [String]?
  }

  let textDocument: DocumentIdentifier
  let range: TextRange
  let context: Context?
}
