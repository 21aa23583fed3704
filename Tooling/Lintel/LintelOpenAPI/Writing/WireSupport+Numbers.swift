/// The supporting code of properties that hold numbers.
extension WireSupport {
  static let clampedDecimalTemplate: String = """
    /// Reads a number that `Decimal` cannot hold as its greatest value or as zero, and writes it back as it came.
    @propertyWrapper
    $access$struct $ClampedDecimal$<Value: $Codable$ & $Hashable$ & $Sendable$>: $Codable$, $Hashable$, $Sendable$,
      $CustomDebugStringConvertible$
    {
      /// The JSON that was read, if it has such a number and the value has not been changed since.
      fileprivate var original: $JSONValue$?
      $access$var wrappedValue: Value { didSet { original = nil } }
      $access$var debugDescription: $String$ { $String$(reflecting: wrappedValue) }

      $access$init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

      $access$init(from decoder: any $Decoder$) throws {
        do {
          self.init(wrappedValue: try decoder.value())
        } catch {
          guard let clamped = try? Self(clamping: decoder.value()) else { throw error }
          self = clamped
        }
      }

      fileprivate init(clamping json: $JSONValue$) throws {
        let inRange = Self.clamped(json)
        wrappedValue = try $JSONDecoder$().decode(Value.self, from: $JSONEncoder$().encode(inRange))
        original = inRange == json ? nil : json
      }

      $access$func encode(to encoder: any $Encoder$) throws {
        var container = encoder.singleValueContainer()
        if let original { try container.encode(original) } else { try container.encode(wrappedValue) }
      }

      $access$func hash(into hasher: inout $Hasher$) { hasher.combine(wrappedValue) }

      private static func clamped(_ json: $JSONValue$) -> $JSONValue$ {
        switch json {
        case .array(let items): return .array(items.map(clamped))
        case .object(let members): return .object(members.mapValues(clamped))
        case .double(let number):
          if number.magnitude < 1 { return .number(0) }
          return .number(number < 0 ? -$Decimal$.greatestFiniteMagnitude : $Decimal$.greatestFiniteMagnitude)
        default: return json
        }
      }
    }
    """
}
