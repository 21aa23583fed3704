#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

extension JSON {
  /// Reads a value with `JSONDecoder`. Where a message must give a line number, use `Node.parseJSON` instead.
  package static func decode<Value: Decodable>(
    _ type: Value.Type,
    from bytes: some Sequence<UInt8>
  ) throws -> Value {
    try JSONDecoder().decode(type, from: Data(bytes))
  }

  /// Why `JSONDecoder` failed, in words for a message, such as "'targets.0.name' is missing".
  package static func reason(for error: any Error) -> String {
    switch error as? DecodingError {
    case .keyNotFound(let key, let context):
      "\(name(of: context.codingPath + [key])) is missing"
    case .valueNotFound(_, let context):
      "\(name(of: context.codingPath)) is null"
    case .typeMismatch(_, let context):
      "\(name(of: context.codingPath)) has the wrong type"
    case .dataCorrupted(let context) where !context.codingPath.isEmpty:
      "\(name(of: context.codingPath)) is not valid"
    default:
      "it is not valid JSON"
    }
  }

  private static func name(of keys: [any CodingKey]) -> String {
    let names = keys.map { key in key.intValue.map { String($0) } ?? key.stringValue }
    return keys.isEmpty ? "the top level" : "'\(names.joined(separator: "."))'"
  }
}
