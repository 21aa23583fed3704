import LintelSyntax

/// The type of an expression, as far as the source tells. Its generic arguments are kept by the `Resolver`.
struct InferredType {
  enum Kind: UInt8 {
    /// It may be anything.
    case unknown
    /// It is some type of the SDK, such as that of `view.layer`, and is made of no type of the repository.
    case foreign
    /// A type that the repository or the system interface declares.
    case nominal
    /// A type that nothing declares, known by its last name.
    case outside
    /// A generic parameter or an associated type. In `T.Element`, its one argument is `T`.
    case placeholder
    /// Its arguments are the parameters, and then the result. A key path counts as a function of its root.
    case function
    /// Its arguments are a label and a type for each element.
    case tuple
    case composition
    /// The name of a unit of the graph, before a dot.
    case module
    /// The label of a tuple's element, or an operand such as `.minute` whose type its operator has to tell.
    case name
  }

  struct Flags: OptionSet {
    let rawValue: UInt8

    static var isOptional: Flags { Flags(rawValue: 1) }
    /// The expression is the type itself, and no value of it.
    static var isMetatype: Flags { Flags(rawValue: 1 << 1) }
    /// It was written `Self`, so it stands for the type that a member is used on.
    static var isSelf: Flags { Flags(rawValue: 1 << 2) }
    /// It is the default type of a literal, which may turn out to have another.
    static var isLiteral: Flags { Flags(rawValue: 1 << 3) }
    /// One of its arguments, at any depth, is a placeholder or `Self`.
    static var hasPlaceholder: Flags { Flags(rawValue: 1 << 4) }

    /// What a type keeps when a placeholder in it is replaced.
    static var wrapping: Flags { isOptional.union(isMetatype) }
  }

  var name: Name = .absent
  var firstArgument: Int32 = 0
  var argumentCount: UInt16 = 0
  var kind: Kind
  var flags: Flags = []

  static var unknown: InferredType { InferredType(kind: .unknown) }
  static var foreign: InferredType { InferredType(kind: .foreign) }

  @inline(__always)
  init(kind: Kind, name: Name = .absent) {
    self.kind = kind
    self.name = name
  }

  @inline(__always)
  init(_ kind: Kind, id: Int) {
    self.init(kind: kind, name: Name(fingerprint: UInt64(truncatingIfNeeded: id)))
  }

  /// The declaration of a nominal type or a placeholder, or the unit of a module.
  @inline(__always) var id: Int { Int(truncatingIfNeeded: name.fingerprint) }
  @inline(__always) var count: Int { Int(argumentCount) }
  @inline(__always) var isOptional: Bool { flags.contains(.isOptional) }
  @inline(__always) var isMetatype: Bool { flags.contains(.isMetatype) }
  @inline(__always) var isLiteral: Bool { flags.contains(.isLiteral) }

  /// Whether it is, or holds, a placeholder or `Self`.
  @inline(__always)
  var isAbstract: Bool { kind == .placeholder || flags.contains(.isSelf) || flags.contains(.hasPlaceholder) }

  @inline(__always)
  func adding(_ added: Flags) -> InferredType {
    var copy = self
    copy.flags = Flags(rawValue: flags.rawValue | added.rawValue)
    return copy
  }

  @inline(__always)
  func removing(_ removed: Flags) -> InferredType {
    var copy = self
    copy.flags = Flags(rawValue: flags.rawValue & ~removed.rawValue)
    return copy
  }

  @inline(__always) var unwrapped: InferredType { removing(.isOptional) }
  @inline(__always) var instance: InferredType { removing(.isMetatype) }
  @inline(__always) var metatype: InferredType { adding(.isMetatype) }

  @inline(__always)
  func isNominal(_ declaration: Int) -> Bool { kind == .nominal && id == declaration }
}
