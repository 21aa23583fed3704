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
  var isDictionary: Bool { if case .dictionary = self { true } else { false } }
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

/// A value of a discriminator.
struct WireTag {
  let spelling: String
  /// False for a number or a boolean.
  let isText: Bool
}

/// One alternative of a `oneOf` or `anyOf`.
struct WireCase {
  let name: String
  let type: WireType
  /// The values of the discriminator that choose it.
  var tags: [String] = []
  /// The value that the union encodes for it, where its own type may leave the discriminator out.
  var writtenTag: WireTag?
  /// The keys that it knows, if it is an object.
  var keys: [String]
}

/// A case of a union inside another union, which the outer one's discriminator chooses directly.
struct WireNestedCase {
  /// From the outermost union inwards: the index of each declaration, and that of its case.
  let path: [(union: Int, case: Int)]
  let alternative: WireCase
}

struct WireUnion {
  var cases: [WireCase]
  let discriminator: String?
  /// How many of the cases are the contract's alternatives. Each later one stands for a further value of the mapping.
  let alternativeCount: Int
  var nestedCases: [WireNestedCase] = []

  init(cases: [WireCase], discriminator: String?) {
    self.cases = cases
    self.discriminator = discriminator
    alternativeCount = cases.count
  }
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
    case union(WireUnion)
  }

  /// The contract's name for it, until `WireNames` makes that a unique Swift name.
  var name: String
  /// The index of the declaration that it is nested in.
  var parent: Int?
  var summary: String?
  var body: Body = .alias(.json)
}

/// These need declarations in which `WireCycles` has left no cycle of aliases.
extension [WireDeclaration] {
  /// The type that this one stands for, behind any aliases.
  func resolved(_ type: WireType) -> WireType {
    var type = type
    while case .declared(let index) = type, case .alias(let next) = self[index].body { type = next }
    return type
  }

  /// The body that this type stands for, behind any aliases. Nil for one that has no declaration.
  func body(of type: WireType) -> WireDeclaration.Body? {
    guard case .declared(let index) = resolved(type) else { return nil }
    return self[index].body
  }

  /// The union that this type stands for, with the index of its declaration.
  func union(of type: WireType) -> (index: Int, union: WireUnion)? {
    guard case .declared(let index) = resolved(type) else { return nil }
    guard case .union(let union) = self[index].body else { return nil }
    return (index, union)
  }

  /// Whether the type is `Decimal`, or optionals and collections of nothing else.
  func holdsOnlyDecimals(_ type: WireType) -> Bool {
    var type = type
    while true {
      switch resolved(type) {
      case .decimal: return true
      case .optional(let inner), .array(let inner), .dictionary(let inner): type = inner
      default: return false
      }
    }
  }
}
