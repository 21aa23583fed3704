import LintelSupport

/// Splits a stream of bytes into messages. Each has a `Content-Length` header, an empty line and a body.
///
/// Any bytes before such a header are dropped, so one malformed message does not spoil the next.
package struct MessageBuffer {
  private static let lengthField: [UInt8] = Array("content-length:".utf8)
  private static let headerEnd: [UInt8] = Array("\r\n\r\n".utf8)
  private static let maximumHeaderLength: Int = 4096

  private var bytes: [UInt8] = []

  package init() {}

  package static func frame(_ message: JSON) -> String {
    let body = message.inline
    return "Content-Length: \(body.utf8.count)\r\n\r\n" + body
  }

  package mutating func append(_ more: [UInt8]) { bytes += more }

  /// Removes the next message and returns its body, or returns nil if it has not fully arrived.
  package mutating func nextBody() -> [UInt8]? {
    while let field = firstLengthField() {
      bytes.removeFirst(field)
      let header = bytes.prefix(Self.maximumHeaderLength)
      let end = header.firstRange(of: Self.headerEnd)?.upperBound
      if end == nil, header.count < Self.maximumHeaderLength { return nil }
      guard let end, let length = Self.length(in: header[..<end]) else {
        bytes.removeFirst(Self.lengthField.count)
        continue
      }
      guard bytes.count >= end + length else { return nil }
      defer { bytes.removeFirst(end + length) }
      return Array(bytes[end..<end + length])
    }
    // The last bytes are kept, because they may be the start of a header.
    bytes = bytes.suffix(Self.lengthField.count)
    return nil
  }

  private func firstLengthField() -> Int? {
    let lowercaseBit: UInt8 = 0x20
    return bytes.indices.first { start in
      bytes[start...].starts(with: Self.lengthField) { $0 | lowercaseBit == $1 }
    }
  }

  private static func length(in header: ArraySlice<UInt8>) -> Int? {
    let afterField = header.dropFirst(lengthField.count)
    let value = afterField.prefix { $0 != UInt8(ascii: "\r") }
    let length = Int(String(decoding: value, as: UTF8.self).trimmed)
    return length.flatMap { (0...Limits.generatedBytes).contains($0) ? $0 : nil }
  }
}
