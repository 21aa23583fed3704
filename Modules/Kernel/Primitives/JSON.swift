import Foundation

/// JSON as it is sent and stored: keys in order, so that equal values give equal bytes, and instants in ISO 8601.
public enum JSON {
  public static func encode(_ value: some Encodable) -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.dateEncodingStrategy = .custom { try $0.iso8601.encode(to: $1) }
    // Only a number that is not finite could fail, and this makes text of it.
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return (try? encoder.encode(value)) ?? Data()
  }

  public static func decode<Value: Decodable>(_ type: Value.Type, from data: Data) throws -> Value {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .custom { decoder in
      try decoder.decodeText(as: "an instant such as 2027-01-31T09:30:00Z") { text in
        try? Date.ISO8601FormatStyle(includingFractionalSeconds: text.utf8.contains(UInt8(ascii: "."))).parse(text)
      }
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
  /// In UTC, to the millisecond.
  public var iso8601: String {
    // Formatting cuts the fraction off, so half a millisecond makes it round.
    (self + 0.0005).formatted(ISO8601FormatStyle(includingFractionalSeconds: true))
  }
}
