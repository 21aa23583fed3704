import LintelSupport

/// The bytes of a source file as UTF-8 with no byte order mark. They need not be valid.
package struct SourceText: Sendable {
  /// Zero bytes after the end, so that the lexer can look ahead without asking where the end is.
  static let padding: Int = 32

  private let storage: [UInt8]

  package init(bytes: consuming [UInt8]) {
    var utf8 = bytes
    let encoding = TextFile.Encoding(of: utf8)
    if encoding != .utf8 { utf8 = encoding.utf8(from: utf8) }
    utf8.append(contentsOf: repeatElement(0, count: Self.padding))
    storage = utf8
  }

  package init(_ text: String) { self.init(bytes: Array(text.utf8)) }

  /// Reads the file at `path` below `root`. Errors name it by `path`.
  package init(reading path: String, in root: String, limit: Int? = nil) throws {
    let limit = limit ?? Limits.bytes(ofSource: path)
    self.init(bytes: try Files.read(Path.join(root, path), shownAs: path, limit: limit, spare: Self.padding))
  }

  package var count: Int { storage.count - Self.padding }

  func withBytes<Output>(_ body: (Bytes) -> Output) -> Output {
    storage.withUnsafeBytes { body(Bytes(padded: $0)) }
  }

  package func text(_ range: Range<Int>) -> String { withBytes { $0.text(range) } }
}
