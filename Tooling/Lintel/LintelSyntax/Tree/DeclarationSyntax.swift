/// Something that a file declares: at file scope, as a member, or as a type or function inside code.
///
/// Local variables and parameters are only nodes of the tree.
@usableFromInline
package struct DeclarationSyntax: Sendable {
  /// For an extension, the last name of the extended type.
  @usableFromInline package var name: Name = .absent
  @usableFromInline package var traits: DeclarationTraits = []
  @usableFromInline package var kind: DeclarationKind
  /// The level that is written, or the one that applies without. The type around it may narrow that further.
  @usableFromInline package var access: AccessLevel = .internal
  @usableFromInline package var writtenAccess: AccessLevel?
  /// The level in `private(set)`.
  @usableFromInline package var setterAccess: AccessLevel?
  /// The index of the declaration that it is inside. The file itself is declaration 0, and has -1 here.
  @usableFromInline package let parent: Int32
  /// The index after the last declaration that is inside it.
  @usableFromInline package var descendantsEnd: Int32 = 0
  /// The index of its node.
  @usableFromInline package let node: Int32
  /// For a declaration inside code, the index of the block in which it can be named.
  @usableFromInline package let block: Int32
  /// The offset of its first attribute or modifier.
  @usableFromInline package var start: UInt32
  /// The offset of what follows its attributes: a modifier or its keyword.
  @usableFromInline package var modifiersStart: UInt32
  @usableFromInline package var nameStart: UInt32
  /// The offset after its last token.
  @usableFromInline package var end: UInt32 = 0

  package var span: Range<Int> { Int(start)..<Int(max(start, end)) }
  package var isAtFileScope: Bool { parent == 0 && !traits.contains(.isLocal) }
}

@usableFromInline
package enum DeclarationKind: Sendable {
  /// The file as a whole, which holds its top-level code.
  case file
  case `struct`, `class`, `enum`, actor, `protocol`, `extension`
  case `typealias`, `associatedtype`, genericParameter
  case function, initializer, deinitializer, `subscript`, property, enumCase, macro
  /// An operator or a precedence group. The function that implements an operator is a `function`.
  case `operator`

  @inlinable @inline(__always)
  package var isNominalType: Bool {
    switch self {
    case .struct, .class, .enum, .actor, .protocol: true
    default: false
    }
  }

  /// Whether it has a body of members.
  @inlinable @inline(__always)
  package var hasMembers: Bool { isNominalType || self == .extension }

  /// Whether it declares the name of a type.
  @inlinable @inline(__always)
  package var isType: Bool {
    switch self {
    case .typealias, .associatedtype, .genericParameter: true
    default: isNominalType
    }
  }
}

@usableFromInline
package enum AccessLevel: Comparable, Sendable {
  case `private`, `fileprivate`, `internal`, package, `public`, open

  /// Whether only its own file can name a declaration of this level.
  @inlinable @inline(__always)
  package var isPrivate: Bool { self == .private || self == .fileprivate }

  package var keyword: String { String(describing: self) }
}

@usableFromInline
package struct DeclarationTraits: OptionSet, Sendable {
  @usableFromInline package let rawValue: UInt32

  @inlinable package init(rawValue: UInt32) { self.rawValue = rawValue }

  /// `OptionSet.contains` is generic, and several times slower when another module calls it.
  @inlinable @inline(__always)
  package func contains(_ other: DeclarationTraits) -> Bool {
    rawValue & other.rawValue == other.rawValue
  }

  /// `static`, or `class` on a member.
  @inlinable package static var isStatic: Self { Self(rawValue: 1) }
  /// It is inside a function, a closure or a block of top-level code.
  @inlinable package static var isLocal: Self { Self(rawValue: 1 << 1) }
  @inlinable package static var isStored: Self { Self(rawValue: 1 << 2) }
  /// It is declared with `var`.
  @inlinable package static var isVariable: Self { Self(rawValue: 1 << 3) }
  @inlinable package static var isOverride: Self { Self(rawValue: 1 << 4) }
  /// `final`, or `static` as opposed to `class`.
  @inlinable package static var isFinal: Self { Self(rawValue: 1 << 5) }
  @inlinable package static var isRequired: Self { Self(rawValue: 1 << 6) }
  @inlinable package static var isConvenience: Self { Self(rawValue: 1 << 7) }
  @inlinable package static var isLazy: Self { Self(rawValue: 1 << 8) }
  /// `weak` or `unowned`.
  @inlinable package static var isWeak: Self { Self(rawValue: 1 << 9) }
  /// `init?`.
  @inlinable package static var isFailable: Self { Self(rawValue: 1 << 10) }
  /// One keyword declares it and others, as in `case a, b` and `let (a, b) = pair`. They share their `start`.
  @inlinable package static var sharesKeyword: Self { Self(rawValue: 1 << 11) }
  /// It is one name of a tuple pattern. The first of them has the nodes of the type and the value.
  @inlinable package static var isDestructured: Self { Self(rawValue: 1 << 12) }
  /// `@objc`, `@IBAction`, `dynamic` or the like shows it to Objective-C.
  @inlinable package static var isObjectiveC: Self { Self(rawValue: 1 << 13) }
  /// `@inlinable` or the like puts its body into the module's interface.
  @inlinable package static var isInlinable: Self { Self(rawValue: 1 << 14) }
  /// It has an attribute that is not the language's own, such as a property wrapper or a macro.
  @inlinable package static var hasCustomAttribute: Self { Self(rawValue: 1 << 15) }
  /// It is inside an `#if` block.
  @inlinable package static var isConditional: Self { Self(rawValue: 1 << 16) }
  /// It is the function of an operator.
  @inlinable package static var isOperator: Self { Self(rawValue: 1 << 17) }
  @inlinable package static var isMutating: Self { Self(rawValue: 1 << 18) }
  @inlinable package static var isNonisolated: Self { Self(rawValue: 1 << 19) }
  /// It lists a superclass, a protocol or a raw type after a colon.
  @inlinable package static var hasInheritance: Self { Self(rawValue: 1 << 20) }
  @inlinable package static var hasGenericParameters: Self { Self(rawValue: 1 << 21) }
  @inlinable package static var hasWhereClause: Self { Self(rawValue: 1 << 22) }
}
