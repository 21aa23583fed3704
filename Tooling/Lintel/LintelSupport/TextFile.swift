/// The text of a file, with what it takes to write it back the way its editor saved it.
package struct TextFile: Sendable {
  package enum Encoding: CaseIterable, Sendable {
    case markedUTF8, littleEndianUTF16, bigEndianUTF16, utf8

    /// The encoding that the byte order mark names, if there is one.
    package init(of bytes: [UInt8]) {
      self = (bytes.first ?? 0) < 0xEF ? .utf8 : Self.allCases.first { bytes.starts(with: $0.mark) } ?? .utf8
    }

    package var mark: [UInt8] {
      switch self {
      case .markedUTF8: [0xEF, 0xBB, 0xBF]
      case .littleEndianUTF16: [0xFF, 0xFE]
      case .bigEndianUTF16: [0xFE, 0xFF]
      case .utf8: []
      }
    }

    /// The bytes as UTF-8 with no mark. Bytes that are not valid UTF-8 stay as they are.
    package func utf8(from bytes: [UInt8]) -> [UInt8] {
      guard self == .littleEndianUTF16 || self == .bigEndianUTF16 else { return Array(bytes.dropFirst(mark.count)) }
      let units = stride(from: 2, to: bytes.count - 1, by: 2).map { UInt16(bytes[$0]) << 8 | UInt16(bytes[$0 + 1]) }
      return Array(String(decoding: self == .bigEndianUTF16 ? units : units.map(\.byteSwapped), as: UTF16.self).utf8)
    }
  }

  /// The content, with every line ending as `\n`.
  package var text: String
  private let encoding: Encoding
  private let usesCRLF: Bool

  package init(_ text: String) {
    self.text = text
    encoding = .utf8
    usesCRLF = false
  }

  /// Reads the file at `path` below `root`. Errors name it by `path`.
  package init(reading path: String, in root: String, limit: Int = Limits.documentBytes) throws {
    try self.init(bytes: Files.read(Path.join(root, path), shownAs: path, limit: limit), of: path)
  }

  /// Decodes the content of a file. Errors name it by `path`.
  package init(bytes: [UInt8], of path: String) throws {
    encoding = Encoding(of: bytes)
    let utf8 = encoding.utf8(from: bytes)
    guard let valid = String(validating: utf8, as: UTF8.self) else {
      let lines = utf8.split(separator: 0x0A, omittingEmptySubsequences: false)
      let line = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0
      throw Failure("this line is not UTF-8", remedy: "Save the file as UTF-8.", at: Location(path, line: line + 1))
    }
    let firstReturn = utf8.firstIndex(of: 0x0D)
    usesCRLF = firstReturn != nil && firstReturn.map { $0 + 1 } == utf8.firstIndex(of: 0x0A)
    text = firstReturn == nil ? valid : valid.lines.joined(separator: "\n")
  }

  package var bytes: [UInt8] {
    let saved = usesCRLF ? text.escaping { $0 == "\n" ? "\r\n" : nil } : text
    switch encoding {
    case .utf8, .markedUTF8: return encoding.mark + saved.utf8
    case .littleEndianUTF16: return encoding.mark + saved.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    case .bigEndianUTF16: return encoding.mark + saved.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
    }
  }
}
