/// A Swift type, as a property or a case refers to it.
indirect enum WireType: Hashable {
  case string, bool, int, int64, uint64, decimal
  /// Any JSON at all.
  case json
  /// The index of a declaration.
  case declared(Int)
  case array(WireType)
  case dictionary(WireType)
  case optional(WireType)

  var isOptional: Bool { if case .optional = self { true } else { false } }
  var madeOptional: WireType { isOptional ? self : .optional(self) }

  /// The declaration whose value it holds in place. A collection holds its elements on the heap.
  var embeddedDeclaration: Int? {
    switch self {
    case .declared(let index): index
    case .optional(let wrapped): wrapped.embeddedDeclaration
    default: nil
    }
  }

  var mentionedDeclaration: Int? {
    switch self {
    case .declared(let index): index
    case .optional(let inner), .array(let inner), .dictionary(let inner): inner.mentionedDeclaration
    default: nil
    }
  }
}

struct WireProperty {
  /// As it is written in JSON.
  let key: String
  let type: WireType
  /// Whether the key is written even when the value is nil.
  let isRequired: Bool
  let summary: String?
  /// Whether it is stored on the heap, because its type contains the type that has this property.
  var isIndirect: Bool = false
}

/// One alternative of a `oneOf` or `anyOf`.
struct WireCase {
  let name: String
  let type: WireType
  /// The values of the discriminator that choose it.
  let tags: [String]
  /// The keys that it knows, if it is an object.
  let keys: [String]
}

/// A type that is written out.
struct WireDeclaration {
  enum Body {
    case alias(WireType)
    /// Stands in for an alias that would mention itself.
    case wrapper(WireType)
    /// An alias of a type that the repository already has.
    case existing(String)
    case structure([WireProperty], additional: WireType?)
    case openEnum(rawType: WireType, values: [String])
    case union([WireCase], discriminator: String?)
  }

  /// The contract's name for it, until `WireNames` makes that a unique Swift name.
  var name: String
  /// The index of the declaration that it is nested in.
  var parent: Int?
  var summary: String?
  var body: Body = .alias(.json)
}
