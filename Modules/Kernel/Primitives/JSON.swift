import Foundation

/// JSON as it is sent and stored: keys in order, so that equal values give equal bytes, and instants in ISO 8601.
public enum JSON {
  /// Throws what the value's own `encode(to:)` throws.
  public static func encode(_ value: some Encodable) throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.dateEncodingStrategy = .custom { try $0.iso8601.encode(to: $1) }
    // A number that is not finite becomes text, and does not fail.
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return try encoder.encode(value)
  }

  public static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .custom { decoder in
      try decoder.decodeText(as: "an instant such as 2027-01-31T09:30:00Z", Date.init(rfc3339:))
    }
    return try decoder.decode(type, from: data)
  }
}

/// The format version that every stored document carries.
public struct Versioned: Decodable {
  public let version: Int
}

extension Decoder {
  /// Reads a value that is written as a string. The error names what was expected, and never what was found.
  public func decodeText<Value>(as expected: String, _ read: (String) -> Value?) throws -> Value {
    guard let value = read(try singleValueContainer().decode(String.self)) else {
      throw DecodingError.dataCorrupted(.init(codingPath: codingPath, debugDescription: "expected \(expected)"))
    }
    return value
  }
}

extension Date {
  /// Reads an instant with any offset and any fraction of a second.
  public init?(rfc3339 text: String) {
    let style = ISO8601FormatStyle(includingFractionalSeconds: text.utf8.contains(UInt8(ascii: ".")))
    if let date = try? style.parse(text) {
      self = date
      return
    }
    // RFC 3339 also allows a lower-case t and z, a space for the T, and more digits than Foundation reads.
    let plain = text.uppercased().replacing(" ", with: "T").replacing(/(\.[0-9]{9})[0-9]+/) { $0.1 }
    guard let date = try? style.parse(plain) else { return nil }
    self = date
  }

  /// In UTC, to the millisecond.
  public var iso8601: String {
    // Formatting cuts the fraction off, so half a millisecond makes it round.
    (self + 0.0005).formatted(ISO8601FormatStyle(includingFractionalSeconds: true))
  }
}
