// The attributes and modifiers before a declaration's keyword.
extension Parser {
  private static let objectiveCAttributes: NameSet = [
    "objc", "objcMembers", "IBAction", "IBOutlet", "IBInspectable", "IBDesignable", "IBSegueAction", "NSManaged",
    "GKInspectable",
  ]
  private static let inliningAttributes: NameSet = [
    "inlinable", "_alwaysEmitIntoClient", "_transparent", "backDeployed",
  ]
  private static let builtinAttributes: NameSet = NameSet(
    objectiveCAttributes.names + inliningAttributes.names
      + Name.list(
        """
        available discardableResult escaping autoclosure usableFromInline inline frozen nonobjc main propertyWrapper
        resultBuilder dynamicMemberLookup dynamicCallable globalActor preconcurrency unchecked retroactive unknown
        convention attached freestanding concurrent testable Sendable MainActor isolated NSCopying UIApplicationMain
        NSApplicationMain warn_unqualified_access requires_stored_property_inits safe unsafe specialize export
        _exported _implementationOnly _spi _specialize _disfavoredOverload _silgen_name _cdecl _semantics _effects
        _optimize _documentation _functionBuilder _marker _inheritActorContext _implicitSelfCapture _unavailableFromAsync
        exclusivity noescape lifetime _lifetime nonexhaustive _borrowed _fixed_layout _nonSendable _weakLinked _spi_available
        _originallyDefinedIn _objcRuntimeName _unsafeInheritExecutor _eagerMove _noImplicitCopy _nonoverride _spiOnly
        """))

  /// The index of the keyword of the declaration that starts at the next token. Nil if none does.
  func declarationKeyword() -> Int? {
    var index = cursor
    for _ in 0..<Self.lookAheadLimit {
      index = afterAttributes(index)
      let word = token(at: index)
      let next = token(at: index &+ 1)
      switch word.keyword {
      case .none, .catch: return nil
      case .class where next.keyword.isIntroducer || next.keyword.isModifier: index &+= 1
      case .actor, .macro: return next.isName && !next.startsLine ? index : nil
      case .case: return block < 0 && declarations[owner].kind == .enum ? index : nil
      case .async where next.keyword == .let, .isolated where next.keyword == .deinit: index &+= 1
      case let keyword where keyword.isIntroducer: return index
      case let keyword where keyword.isModifier:
        index = afterModifier(index)
        // In code, a word such as `open` at the end of a line is a value.
        if block >= 0, !keyword.isReserved, token(at: index).startsLine { return nil }
      default: return nil
      }
    }
    return nil
  }

  @inline(__always)
  func afterModifier(_ index: Int) -> Int {
    let next = token(at: index &+ 1)
    let hasArgument = next.kind == .openParenthesis && next.partner == index &+ 3
    return index &+ (hasArgument ? 4 : 1)
  }

  @inline(__always)
  func afterAttributes(_ start: Int) -> Int {
    token(at: start).kind == .at ? skippingAttributes(from: start) : start
  }

  private func skippingAttributes(from start: Int) -> Int {
    var index = start
    for _ in 0..<Self.lookAheadLimit {
      guard token(at: index).kind == .at, token(at: index + 1).kind == .word else { break }
      index += 2
      while token(at: index).kind == .dot, token(at: index + 1).kind == .word { index += 2 }
      if token(at: index).isSymbol("<") { index = genericArgumentsEnd(from: index) ?? index }
      if startsAttributeArguments(at: index) { index = after(index) }
    }
    return index
  }

  /// Whether the token at this index, which follows the name of an attribute, opens its arguments.
  private func startsAttributeArguments(at index: Int, ofType: Bool = false) -> Bool {
    guard token(at: index).kind == .openParenthesis else { return false }
    let next = token(at: after(index))
    // In `@autoclosure() -> Bool` the parentheses belong to the function type.
    guard tokens[index].followsSpace else { return !ofType || !(next.kind == .arrow || next.keyword.isEffect) }
    // `@available (iOS 15, *)` has a space, and so has the closure `{ @MainActor (card) in … }`.
    return !ofType && (next.keyword.isIntroducer || next.keyword.isModifier || next.kind == .at)
  }

  /// Reads one attribute, and returns what it says of its declaration.
  ///
  /// - Parameter ofType: Whether it stands before a type, where it has no arguments that name anything.
  @discardableResult
  mutating func readAttribute(ofType: Bool = false) -> DeclarationTraits {
    cursor += 1
    guard token.kind == .word else { return [] }
    let name = token.name
    guard Self.builtinAttributes.contains(name) else {
      let node = open(.attribute, name: name)
      readNamedType()
      if !ofType, startsAttributeArguments(at: cursor) { readArguments(as: .call) }
      close(node)
      return .hasCustomAttribute
    }
    readName(as: .builtinAttribute)
    if startsAttributeArguments(at: cursor, ofType: ofType) { cursor = after(cursor) }
    if Self.objectiveCAttributes.contains(name) { return .isObjectiveC }
    return Self.inliningAttributes.contains(name) ? .isInlinable : []
  }

  /// Reads the attributes and modifiers of the declaration at this index, and stops at its keyword.
  mutating func readModifiers(of declaration: Int, upTo keyword: Int) {
    var traits: DeclarationTraits = []
    var modifiersStart: UInt32?
    while cursor < keyword {
      let word = token
      guard word.keyword != .none else {
        if word.kind == .at { traits.formUnion(readAttribute()) } else { skipStray() }
        continue
      }
      modifiersStart = modifiersStart ?? word.start
      let end = afterModifier(cursor)
      if let level = word.keyword.accessLevel {
        if end > cursor &+ 1 {
          declarations[declaration].setterAccess = level
        } else {
          declarations[declaration].writtenAccess = level
        }
      }
      traits.formUnion(word.keyword.declarationTraits)
      cursor = end
    }
    cursor = keyword
    declarations[declaration].traits.formUnion(traits)
    declarations[declaration].modifiersStart = modifiersStart ?? tokens[keyword].start
  }
}

extension Keyword {
  @inline(__always)
  var accessLevel: AccessLevel? {
    switch self {
    case .private: .private
    case .fileprivate: .fileprivate
    case .internal: .internal
    case .package: .package
    case .public: .public
    case .open: .open
    default: nil
    }
  }

  @inline(__always)
  fileprivate var declarationTraits: DeclarationTraits {
    switch self {
    case .static: DeclarationTraits.isStatic.union(.isFinal)
    case .class: .isStatic
    case .final: .isFinal
    case .override: .isOverride
    case .required: .isRequired
    case .convenience: .isConvenience
    case .lazy: .isLazy
    case .weak, .unowned: .isWeak
    case .dynamic: .isObjectiveC
    case .mutating: .isMutating
    case .nonisolated: .isNonisolated
    default: []
    }
  }
}
