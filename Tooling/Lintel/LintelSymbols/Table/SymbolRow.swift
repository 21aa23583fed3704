import LintelSyntax

/// What a search needs to know about one symbol. It holds only numbers, so reading it retains nothing.
struct SymbolRow: Sendable {
  struct Traits: OptionSet, Sendable {
    let rawValue: UInt8

    /// A stored property that its struct's memberwise initializer may set.
    static var isMemberwise: Traits { Traits(rawValue: 1) }
    /// A stored property whose type is a function, or is not written.
    static var mayHoldClosure: Traits { Traits(rawValue: 1 << 1) }
    /// Its signature has a type alias. That may stand for a closure, which a call need not label.
    static var hasAlias: Traits { Traits(rawValue: 1 << 2) }
    /// An extension of a type from outside the repository. Any expression might have that type.
    static var isExternal: Traits { Traits(rawValue: 1 << 3) }
    /// An extension of a type that its own module does not declare.
    static var extendsOtherModule: Traits { Traits(rawValue: 1 << 4) }
    /// An extension that lists a protocol.
    static var addsConformance: Traits { Traits(rawValue: 1 << 5) }
    /// An extension that adds a protocol from outside the repository, which code can rely on without naming anything.
    static var addsImplicitConformance: Traits { Traits(rawValue: 1 << 6) }
    /// `@objc` or `@objcMembers`.
    static var isObjectiveC: Traits { Traits(rawValue: 1 << 7) }
  }

  let name: NameID
  /// The argument label that every call of this initializer or subscript has, or `SymbolTable.noName`.
  let requiredLabel: NameID
  let file: Int32
  let unit: Int32
  /// The type or extension that it is a member of, or `.missing`.
  let parent: SymbolID
  /// Its entries in `SymbolTable.members`.
  var members: Range<Int32> = 0..<0
  /// Its entries in `SymbolTable.signatureNames`.
  let signature: Range<Int32>
  /// Its entries in `SymbolTable.signatureSymbols`.
  let namedSymbols: Range<Int32>
  let kind: Declaration.Kind
  let access: Symbol.Access
  var traits: Traits

  /// Whether it is a struct, class, enum, actor or protocol.
  var isNominalType: Bool { kind.hasMembers && kind != .extension }

  /// Whether its name can stand for a type.
  var namesType: Bool { kind.isType || kind == .associatedtype || kind == .genericParameter }

  /// The name that a use of this member is most likely to mention.
  var mentionedAs: NameID { requiredLabel == SymbolTable.noName ? name : requiredLabel }

  var moduleID: Int { CompilationUnit(id: Int(unit)).moduleID }
}

/// What is known of a name, whichever symbols have it.
struct NameRow: Sendable {
  struct Traits: OptionSet, Sendable {
    let rawValue: UInt16

    static var isModule: Traits { Traits(rawValue: 1) }
    static var isType: Traits { Traits(rawValue: 1 << 1) }
    // Each of these says that the name is in one list of `StandardNames`.
    static var isStandardRequirement: Traits { Traits(rawValue: 1 << 2) }
    static var isConcreteType: Traits { Traits(rawValue: 1 << 3) }
    static var isFamiliarSupertype: Traits { Traits(rawValue: 1 << 4) }
    static var isCodingContainer: Traits { Traits(rawValue: 1 << 5) }
    static var isInStandardLibrary: Traits { Traits(rawValue: 1 << 6) }
    static var impliesOthers: Traits { Traits(rawValue: 1 << 7) }
    static var isCollection: Traits { Traits(rawValue: 1 << 8) }
    /// A marker protocol, or a class or value type of the system.
    static var requiresNothing: Traits { Traits(rawValue: 1 << 9) }
  }

  private static var severalUnits: Int32 { -2 }

  var traits: Traits = []
  /// The one unit that offers this name to others, as a type, at file scope or in an extension.
  private var provider: Int32 = .missing

  mutating func addProvider(_ unit: Int32) {
    provider = provider == .missing || provider == unit ? unit : Self.severalUnits
  }

  /// Whether a mention of the name in this unit could be a use of another one.
  func isProvided(outside unit: Int32) -> Bool { provider != .missing && provider != unit }
}
