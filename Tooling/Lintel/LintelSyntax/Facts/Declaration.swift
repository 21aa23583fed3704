/// Something that a file declares, at any depth.
package struct Declaration: Sendable {
  package enum Kind: Sendable {
    case `struct`, `class`, `enum`, actor, `protocol`, `extension`, `typealias`, `associatedtype`
    /// An operator, its function, or a precedence group.
    case `operator`
    case function, initializer, `subscript`, macro, variable, constant, enumCase
    case parameter, genericParameter
    /// A name that a condition, a loop or a closure binds without a declaration of its own.
    case binding

    /// Whether it has a body of members.
    package var hasMembers: Bool {
      switch self {
      case .struct, .class, .enum, .actor, .protocol, .extension: true
      default: false
      }
    }

    /// Whether it declares the name of a type.
    package var isType: Bool { self == .typealias || (hasMembers && self != .extension) }

    package var isProperty: Bool { self == .variable || self == .constant }
  }

  package struct Traits: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// `OptionSet.contains` is generic, and several times slower when another module calls it.
    package func contains(_ other: Traits) -> Bool {
      rawValue & other.rawValue == other.rawValue
    }

    /// `static`, or `class` on a member.
    package static var isStatic: Traits { Traits(rawValue: 1) }
    /// `private` or `fileprivate`, for reading as well as writing.
    package static var isPrivate: Traits { Traits(rawValue: 2) }
    /// `weak` or `unowned`.
    package static var isWeak: Traits { Traits(rawValue: 4) }
    package static var isStored: Traits { Traits(rawValue: 8) }
    package static var isTaskLocal: Traits { Traits(rawValue: 16) }
    static var isTestable: Traits { Traits(rawValue: 32) }
    static var isExported: Traits { Traits(rawValue: 64) }
    static var isInternal: Traits { Traits(rawValue: 1 << 7) }
    static var isPackage: Traits { Traits(rawValue: 1 << 8) }
    /// `public` or `open`.
    static var isPublic: Traits { Traits(rawValue: 1 << 9) }
    package static var isOpen: Traits { Traits(rawValue: 1 << 10) }
    /// `@objc` or `@objcMembers`.
    package static var isObjectiveC: Traits { Traits(rawValue: 1 << 11) }
    /// `internal(set)`.
    package static var hasInternalSetter: Traits { Traits(rawValue: 1 << 12) }
    /// A parameter that has a default value or is variadic.
    static var isOmissible: Traits { Traits(rawValue: 1 << 13) }
  }

  package let kind: Kind
  package var traits: Traits = []
  /// The scope that it is declared in.
  let scope: Int32
  /// For an extension, the last name of the extended type.
  package var identifier: Identifier
  /// A parameter's argument label, or the first name of an extension's dotted type.
  package var label: Identifier?
  /// The range of its entries in `FileFacts.typeUses`.
  var typeUses: Range<Int32> = 0..<0
  /// The scope that it opens, or 0 if it opens none.
  var body: Int32 = 0
  /// The offset of its last token.
  var end: UInt32 = 0
  /// The offset of its first attribute or modifier.
  var signatureStart: UInt32 = 0
  /// The offset at which its body starts or its initial value has ended. It is `.max` where that is not known.
  var signatureEnd: UInt32 = .max

  package var name: Name { identifier.name }
  package var isAtFileScope: Bool { scope == 0 }

  /// From its name to the end of its body.
  package var span: Range<Int> { identifier.offset..<max(Int(end), identifier.offset) }
}

/// A type that a value holds, a function returns, or a type inherits from. Function types hold nothing.
package struct TypeUse: Sendable {
  /// The last name of a dotted type.
  package let identifier: Identifier
  /// Whether it is inside a tuple, or a generic type that is neither an optional nor a collection.
  package let isWrapped: Bool
  /// Whether the type is `Double`, inferred from the literal that `identifier` points at.
  package var isFloatLiteral: Bool = false
}
