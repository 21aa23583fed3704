/// Supporting code for the generated types. A file gets only the pieces that it uses, so it needs no runtime library.
enum WireSupport: String, CaseIterable {
  case jsonValue = "JSONValue"
  case indirect = "Indirect"
  case clampedDecimal = "ClampedDecimal"
  case unionDecoder = "UnionDecoder"
  case taggingEncoder = "TaggingEncoder"
  case singleValueEncoding = "SingleValueEncoding"
  case additionalProperties = "AdditionalProperties"
  case inferredDecoding = "InferredDecoding"
  case anyKey = "AnyCodingKey"

  /// Whether the types' own declarations name it, so that it has their access and their namespace.
  var isPartOfTheTypes: Bool { [.jsonValue, .indirect, .clampedDecimal].contains(self) }

  var requirements: [WireSupport] {
    switch self {
    case .unionDecoder: [.inferredDecoding, .anyKey]
    case .clampedDecimal: [.jsonValue, .inferredDecoding]
    case .additionalProperties, .taggingEncoder: [.anyKey]
    default: []
    }
  }

  /// A name between dollar signs is `access`, another piece or a standard type.
  var template: String {
    switch self {
    case .jsonValue: Self.jsonValueTemplate
    case .indirect: Self.indirectTemplate
    case .clampedDecimal: Self.clampedDecimalTemplate
    case .unionDecoder: Self.unionDecoderTemplate
    case .taggingEncoder: Self.taggingEncoderTemplate
    case .singleValueEncoding: Self.singleValueEncodingTemplate
    case .additionalProperties: Self.additionalPropertiesTemplate
    case .inferredDecoding: Self.inferredDecodingTemplate
    case .anyKey: Self.anyKeyTemplate
    }
  }

  private static let jsonValueTemplate: String = """
    /// Any JSON value.
    $access$enum $JSONValue$: $Codable$, $Equatable$, $Sendable$ {
      case null
      case bool($Bool$)
      case number($Decimal$)
      /// A number that is too large or too small for `Decimal`.
      case double($Double$)
      case string($String$)
      case array([$JSONValue$])
      case object([$String$: $JSONValue$])

      $access$init(from decoder: any $Decoder$) throws {
        let container = try decoder.singleValueContainer()
        if container.decodeNil() {
          self = .null
        } else if let value = try? container.decode($String$.self) {
          self = .string(value)
        } else if let value = try? container.decode($Bool$.self) {
          self = .bool(value)
        } else if let value = try? container.decode([$String$: $JSONValue$].self) {
          self = .object(value)
        } else if let value = try? container.decode([$JSONValue$].self) {
          self = .array(value)
        } else if let value = try? container.decode($Decimal$.self) {
          self = .number(value)
        } else {
          self = .double(try container.decode($Double$.self))
        }
      }

      $access$func encode(to encoder: any $Encoder$) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .null: try container.encodeNil()
        case .bool(let value): try container.encode(value)
        case .number(let value): try container.encode(value)
        case .double(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        case .array(let value): try container.encode(value)
        case .object(let value): try container.encode(value)
        }
      }
    }
    """

  private static let indirectTemplate: String = """
    /// Keeps a value on the heap, so that a struct can contain its own type.
    @propertyWrapper
    $access$struct $Indirect$<Value: $Equatable$ & $Sendable$>: $Equatable$, $Sendable$ {
      private var storage: [Value]

      $access$init(wrappedValue: Value) { storage = [wrappedValue] }

      $access$var wrappedValue: Value {
        get { storage[0] }
        set { storage[0] = newValue }
      }
    }
    """

  private static let additionalPropertiesTemplate: String = """
    extension $Decoder$ {
      fileprivate func values<Value: $Decodable$, Key: $CodingKey$>(besides _: Key.Type) throws -> [$String$: Value] {
        let container = try container(keyedBy: $AnyCodingKey$.self)
        var values: [$String$: Value] = [:]
        for key in container.allKeys where Key(stringValue: key.stringValue) == nil {
          values.updateValue(try container.decode(Value.self, forKey: key), forKey: key.stringValue)
        }
        return values
      }
    }

    extension $Encoder$ {
      fileprivate func encode<Key: $CodingKey$>(_ values: [$String$: some $Encodable$], besides _: Key.Type) throws {
        var container = container(keyedBy: $AnyCodingKey$.self)
        for (key, value) in values where Key(stringValue: key) == nil {
          try container.encode(value, forKey: $AnyCodingKey$(stringValue: key))
        }
      }
    }
    """

  /// A property may have the name of its type, and would hide that type in an expression. These infer it.
  private static let inferredDecodingTemplate: String = """
    extension $Decoder$ {
      fileprivate func value<Value: $Decodable$>() throws -> Value {
        try singleValueContainer().decode(Value.self)
      }
    }

    extension $KeyedDecodingContainer$ {
      fileprivate func value<Value: $Decodable$>(forKey key: Key) throws -> Value {
        try decode(Value.self, forKey: key)
      }

      fileprivate func valueIfPresent<Value: $Decodable$>(forKey key: Key) throws -> Value? {
        try decodeIfPresent(Value.self, forKey: key)
      }
    }
    """

  private static let anyKeyTemplate: String = """
    private struct $AnyCodingKey$: $CodingKey$ {
      let stringValue: $String$
      var intValue: $Int$? { nil }

      init(stringValue: $String$) { self.stringValue = stringValue }
      init?(intValue: $Int$) { nil }
    }
    """
}
