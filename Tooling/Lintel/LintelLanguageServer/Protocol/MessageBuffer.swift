import LintelSupport

/// Cuts a stream of bytes into messages. Each has a `Content-Length` header, an empty line and a body.
///
/// Whatever stands before such a header is dropped, so one malformed message does not spoil the next.
package struct MessageBuffer {
  private static let lengthField: [UInt8] = Array("content-length:".utf8)
  private static let headerEnd: [UInt8] = Array("\r\n\r\n".utf8)
  private static let longestHeader: Int = 4096

  private var bytes: [UInt8] = []

  package init() {}

  package static func frame(_ message: JSON) -> String {
    let body = message.inline
    return "Content-Length: \(body.utf8.count)\r\n\r\n" + body
  }

  package mutating func append(_ more: [UInt8]) { bytes += more }

  /// Takes the body of the next message, if all of it has come.
  package mutating func nextBody() -> [UInt8]? {
    while let field = firstLengthField() {
      bytes.removeFirst(field)
      let header = bytes.prefix(Self.longestHeader)
      let end = header.firstRange(of: Self.headerEnd)?.upperBound
      if end == nil, header.count < Self.longestHeader { return nil }
      guard let end, let length = Self.length(in: header[..<end]) else {
        bytes.removeFirst(Self.lengthField.count)
        continue
      }
      guard bytes.count >= end + length else { return nil }
      defer { bytes.removeFirst(end + length) }
      return Array(bytes[end..<end + length])
    }
    // The end may be the start of a header.
    bytes = bytes.suffix(Self.lengthField.count)
    return nil
  }

  private func firstLengthField() -> Int? {
    bytes.indices.first { start in bytes[start...].starts(with: Self.lengthField) { $0 | 0x20 == $1 } }
  }

  private static func length(in header: ArraySlice<UInt8>) -> Int? {
    let value = header.dropFirst(lengthField.count).prefix { $0 != UInt8(ascii: "\r") }
    let length = Int(String(decoding: value, as: UTF8.self).trimmed)
    return length.flatMap { (0...Limits.generatedBytes).contains($0) ? $0 : nil }
  }
}
