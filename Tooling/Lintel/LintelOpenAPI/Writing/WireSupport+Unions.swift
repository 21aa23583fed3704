/// The supporting code of unions.
extension WireSupport {
  static let unionDecoderTemplate: String = """
    /// Decodes the alternative that the discriminator names, or else the one that keeps the most of the value.
    private struct $UnionDecoder$<Union: $Encodable$> {
      typealias Decoded = (union: Union, isUnknown: $Bool$)
      typealias Alternative = (tags: $Set$<$String$>, keys: $Set$<$String$>, decode: () throws -> Decoded)

      let decoder: any $Decoder$
      var discriminator: $String$?
      var alternatives: [Alternative] = []

      /// - Parameter isUnknown: For an alternative that is a union too, whether none of its own fitted.
      mutating func add<Value: $Decodable$>(
        _ wrap: @escaping (Value) -> Union,
        isUnknown: @escaping (Value) -> $Bool$ = { _ in false },
        tags: $Set$<$String$> = [],
        keys: $Set$<$String$> = []
      ) {
        let decode = { [decoder] () throws -> Decoded in
          let value: Value = try decoder.value()
          return (wrap(value), isUnknown(value))
        }
        alternatives.append((tags, keys, decode))
      }

      /// Nil if no alternative fits. It throws if the one that the discriminator names does not.
      func decode() throws -> Union? {
        let container = try? decoder.container(keyedBy: $AnyCodingKey$.self)
        var candidates = alternatives
        if let container, let tag = tag(in: container) {
          let named = alternatives.filter { alternative in alternative.tags.contains(tag) }
          if named.count == 1 { return try named[0].decode().union }
          candidates = named.isEmpty ? alternatives.filter(\\.tags.isEmpty) : named
        }
        let keys = container?.allKeys.map(\\.stringValue) ?? []
        let matches = { (candidate: Alternative) in candidate.keys.intersection(keys).count }
        candidates.removeAll { other in !keys.isEmpty && !other.keys.isEmpty && matches(other) == 0 }
        for count in $Set$(candidates.map(matches)).sorted(by: >) {
          let decoded = candidates.filter { tied in matches(tied) == count }.compactMap { tied in try? tied.decode() }
          let unions = decoded.filter { result in !result.isUnknown }.map(\\.union)
          // They may differ only further down, where the one that fits worst drops the most.
          if let union = unions.max(by: { first, second in size(of: first) < size(of: second) }) { return union }
        }
        return nil
      }

      private func tag(in container: $KeyedDecodingContainer$<$AnyCodingKey$>) -> $String$? {
        guard let discriminator else { return nil }
        let key = $AnyCodingKey$(stringValue: discriminator)
        if let flag = try? container.decode($Bool$.self, forKey: key) { return flag.description }
        if let number = try? container.decode($Int$.self, forKey: key) { return number.description }
        return try? container.decode($String$.self, forKey: key)
      }

      private func size(of union: Union) -> $Int$ { (try? $JSONEncoder$().encode(union).count) ?? 0 }
    }
    """

  static let taggingEncoderTemplate: String = """
    /// Starts an object with its discriminator. If the object has that property itself, its own value stands.
    private final class $TaggingEncoder$<Tag: $Encodable$>: $Encoder$ {
      private let base: any $Encoder$
      private let key: $String$
      private var unwrittenTag: Tag?

      init(_ base: any $Encoder$, key: $String$, tag: Tag) {
        self.base = base
        self.key = key
        unwrittenTag = tag
      }

      var codingPath: [any $CodingKey$] { base.codingPath }
      var userInfo: [$CodingUserInfoKey$: Any] { base.userInfo }

      func container<Key: $CodingKey$>(keyedBy type: Key.Type) -> $KeyedEncodingContainer$<Key> {
        if let tag = unwrittenTag {
          var container = base.container(keyedBy: $AnyCodingKey$.self)
          // A string, an integer or a boolean always encodes.
          try? container.encode(tag, forKey: $AnyCodingKey$(stringValue: key))
          unwrittenTag = nil
        }
        return base.container(keyedBy: type)
      }

      func unkeyedContainer() -> any $UnkeyedEncodingContainer$ { base.unkeyedContainer() }
      func singleValueContainer() -> any $SingleValueEncodingContainer$ { base.singleValueContainer() }
    }
    """

  static let singleValueEncodingTemplate: String = """
    extension $Encoder$ {
      fileprivate func encodeSingleValue(_ value: some $Encodable$) throws {
        var container = singleValueContainer()
        try container.encode(value)
      }
    }
    """
}
