import LintelSyntax

/// Names that Swift itself gives a meaning. A name that is missing here makes lintel more careful, never less.
enum StandardNames {
  /// Members that code calls without writing their names.
  static let implicitMembers: [Name] = names(
    """
    callAsFunction dynamicallyCall dynamicMember wrappedValue projectedValue makeIterator makeAsyncIterator next ~=
    appendInterpolation appendLiteral buildBlock buildExpression buildOptional buildIf buildEither buildArray
    buildPartialBlock buildLimitedAvailability buildFinalResult _enclosingInstance StringInterpolation
    """)

  /// For some of the implicit members, the keywords of the constructs that call them.
  static let keywordsCalling: [Name: [Name]] = [
    "makeIterator": ["for"], "makeAsyncIterator": ["for"], "next": ["for"], "~=": ["case", "catch"],
  ]

  /// The labels that the language adds when it calls the initializer of a property wrapper.
  static let wrapperLabels: [Name] = names("wrappedValue initialValue projectedValue")

  /// The aliases at file scope that the language looks up by itself, such as the default type of a literal.
  static let implicitTypes: [Name] = names(
    "IntegerLiteralType FloatLiteralType StringLiteralType BooleanLiteralType DefaultDistributedActorSystem")

  /// The generic parameters of standard types. A call of one can mean an initializer of any type.
  static let genericParameters: [Name] = names("Element Wrapped Key Value Bound RawValue Success Failure Output")

  /// The protocols whose element type can follow from a subscript alone.
  static let collections: [Name] = names(
    "Collection BidirectionalCollection RandomAccessCollection MutableCollection RangeReplaceableCollection")

  /// For a name after a type's colon, the standard protocols that come with it and the operators that it requires.
  static let impliedNames: [Name: [Name]] = [
    "Equatable": ["=="],
    "Hashable": ["Equatable"],
    "Comparable": ["Equatable", "<"],
    "Strideable": ["Comparable"],
    "AdditiveArithmetic": ["Equatable", "+", "-"],
    "Numeric": ["AdditiveArithmetic", "*", "*="],
    "Codable": ["Decodable", "Encodable"],
    "LocalizedError": ["Error"],
    "OptionSet": ["RawRepresentable", "SetAlgebra"],
    "SetAlgebra": ["Equatable"],
    "String": ["RawRepresentable", "Hashable"],
    "Int": ["RawRepresentable", "Hashable"],
    "Collection": ["Sequence"],
    "BidirectionalCollection": ["Collection"],
    "MutableCollection": ["Collection"],
    "RangeReplaceableCollection": ["Collection"],
    "RandomAccessCollection": ["BidirectionalCollection"],
    "ExpressibleByStringInterpolation": ["ExpressibleByStringLiteral"],
  ]

  /// The types whose members a synthesized `Codable` conformance calls.
  static let codingContainers: NameSet = ["KeyedDecodingContainer", "KeyedEncodingContainer"]

  static let markerProtocols: NameSet = ["Sendable", "AnyObject", "Copyable", "Escapable", "BitwiseCopyable"]

  /// Common types that are neither protocols nor known under another name, so a call of an initializer names them.
  static let concreteTypes: NameSet = NameSet(
    names("String Bool Int Data Date URL UUID Decimal Locale Color Font Image Text UIColor UIImage UIFont"))

  /// Common protocols and classes whose requirements are all in `requirements`.
  static let familiarSupertypes: NameSet = NameSet(
    names(
      """
      View ViewModifier App Scene Equatable Hashable Comparable Identifiable Codable Decodable Encodable Error Sendable
      LocalizedError CaseIterable RawRepresentable CustomStringConvertible ObservableObject NSObject UIView
      UIViewController String Int Array Dictionary Set Optional Date Data URL PreviewProvider
      """))

  static let requirements: NameSet = NameSet(
    names(
      """
      == < hash hashValue id ID description debugDescription body Body encode from CodingKeys rawValue RawValue allCases
      errorDescription failureReason recoverySuggestion helpAnchor objectWillChange previews platform
      """))

  /// Argument labels that give away one of Foundation's additions to a standard type, as in `String(format:)`.
  static let foundationLabels: NameSet = NameSet(
    names("format encoding localized locale options contentsOfFile data bytes utf8String characters comment"))

  static let attributes: NameSet = NameSet(
    names(
      """
      available discardableResult escaping autoclosure inlinable usableFromInline inline frozen objc objcMembers nonobjc
      main propertyWrapper resultBuilder dynamicMemberLookup dynamicCallable globalActor preconcurrency unchecked
      retroactive unknown convention attached freestanding concurrent backDeployed testable MainActor Sendable TaskLocal
      Observable Model ViewBuilder IBDesignable
      """))

  /// The language's own words, and the most used part of the standard library.
  static let library: NameSet = NameSet(
    names(
      """
      _ self Self Type Protocol init subscript await async some any each get set willSet didSet newValue oldValue error
      final lazy open package override required convenience dynamic optional indirect mutating nonmutating nonisolated
      weak unowned prefix postfix infix borrowing consuming sending isolated actor macro unsafe __always
      Any AnyObject AnyHashable Void Never Bool Int Int8 Int16 Int32 Int64 UInt UInt8 UInt16 UInt32 UInt64 Double Float
      String Substring Character StaticString Unicode UTF8 Array ArraySlice Dictionary Set Optional Result Range
      ClosedRange KeyPath WritableKeyPath Duration Task TaskGroup AsyncStream AsyncThrowingStream AsyncSequence Actor
      CancellationError Error Equatable Hashable Hasher Comparable Identifiable Codable Decodable Encodable Decoder
      Encoder CodingKey CaseIterable RawRepresentable OptionSet Sequence Collection IteratorProtocol Element Key Value
      CustomStringConvertible ExpressibleByStringLiteral ExpressibleByIntegerLiteral ObjectIdentifier Swift
      RandomNumberGenerator BinaryInteger FixedWidthInteger Numeric StringProtocol RandomAccessCollection Mirror UTF16
      UnsafePointer UnsafeMutablePointer UnsafeRawPointer UnsafeRawBufferPointer OpaquePointer MemoryLayout Int128
      ContinuousClock Clock CheckedContinuation KeyValuePairs DecodingError EncodingError CommandLine Copyable
      Sendable MainActor
      ExpressibleByArrayLiteral ExpressibleByStringInterpolation CustomDebugStringConvertible CustomReflectable
      print debugPrint min max abs zip stride swap type fatalError precondition preconditionFailure assert
      assertionFailure count isEmpty first last map flatMap compactMap filter reduce forEach sorted sort reversed
      enumerated joined split append insert remove removeAll removeFirst removeLast popLast contains allSatisfy
      firstIndex lastIndex indices startIndex endIndex suffix dropFirst dropLast hasPrefix hasSuffix lowercased
      uppercased utf8 keys values mapValues union intersection subtracting description rawValue allCases hash hashValue
      combine zero none success failure toggle rounded value sleep cancel isCancelled
      ! != !== % & && &+ &- &* * *= + += - -= -> ... ..< / /= < << <= == === > >= >> >>> ? ?? ^ | |= || ~ >? >! ?>
      """))

  static func names(_ text: String) -> [Name] {
    text.split(whereSeparator: \.isWhitespace).map { Name(String($0)) }
  }
}
