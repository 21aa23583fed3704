#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// The text of a file. It remembers the file's encoding and line endings, so that it is written back in the same way.
package struct TextFile: Sendable {
  package enum Encoding: CaseIterable, Sendable {
    case markedUTF8, littleEndianUTF16, bigEndianUTF16, utf8

    /// The encoding that the byte order mark names, or plain UTF-8 if there is no mark.
    package init(of bytes: [UInt8]) {
      guard let first = bytes.first, first >= 0xEF else {
        self = .utf8
        return
      }
      self = Self.allCases.first { bytes.starts(with: $0.mark) } ?? .utf8
    }

    /// The byte order mark.
    package var mark: [UInt8] {
      switch self {
      case .markedUTF8: [0xEF, 0xBB, 0xBF]
      case .littleEndianUTF16: [0xFF, 0xFE]
      case .bigEndianUTF16: [0xFE, 0xFF]
      case .utf8: []
      }
    }

    /// Nil for UTF-8, which needs no transcoding.
    fileprivate var utf16: String.Encoding? {
      switch self {
      case .littleEndianUTF16: .utf16LittleEndian
      case .bigEndianUTF16: .utf16BigEndian
      case .markedUTF8, .utf8: nil
      }
    }

    /// The bytes as UTF-8 with no mark. Bytes that are not valid UTF-8 stay as they are.
    ///
    /// Damaged UTF-16 only loses its zero bytes. Its ASCII text stays readable, so its imports are still checked.
    package func utf8(from bytes: [UInt8]) -> [UInt8] {
      transcode(bytes) ?? bytes.dropFirst(mark.count).filter { $0 != 0 }
    }

    /// The bytes as UTF-8 with no mark, or nil if they are damaged UTF-16.
    fileprivate func transcode(_ bytes: [UInt8]) -> [UInt8]? {
      let content = bytes.dropFirst(mark.count)
      guard let utf16 else { return Array(content) }
      // `echo >> file` leaves half a code unit at the end.
      let wholeUnits = content.dropLast(content.count % 2)
      return String(bytes: wholeUnits, encoding: utf16).map { Array($0.utf8) }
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
  package init(
    reading path: String,
    in root: String,
    limit: Int = Limits.documentBytes
  ) throws {
    let bytes = try Files.read(Path.join(root, path), shownAs: path, limit: limit)
    try self.init(bytes: bytes, of: path)
  }

  /// Decodes the content of a file. Errors name it by `path`.
  package init(bytes: [UInt8], of path: String) throws {
    encoding = Encoding(of: bytes)
    guard let utf8 = encoding.transcode(bytes) else {
      throw Failure(
        "this file is not valid UTF-16",
        remedy: "Save the file as UTF-8.",
        at: Location(path))
    }
    guard let valid = String(validating: utf8, as: UTF8.self) else {
      let lines = utf8.split(separator: 0x0A, omittingEmptySubsequences: false)
      let index = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil }
      throw Failure.notUTF8(at: Location(path, line: (index ?? 0) + 1))
    }
    if let firstReturn = utf8.firstIndex(of: 0x0D) {
      usesCRLF = utf8.firstIndex(of: 0x0A) == firstReturn + 1
      text = valid.lines.joined(separator: "\n")
    } else {
      usesCRLF = false
      text = valid
    }
  }

  package var bytes: [UInt8] {
    let saved = usesCRLF ? text.escaping { $0 == "\n" ? "\r\n" : nil } : text
    guard let utf16 = encoding.utf16, let data = saved.data(using: utf16) else {
      return encoding.mark + saved.utf8
    }
    return encoding.mark + data
  }
}
