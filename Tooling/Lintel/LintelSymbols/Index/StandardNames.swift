import LintelSyntax

/// Names that Swift itself gives a meaning. A name that is missing here makes lintel more careful, never less.
enum StandardNames {
  /// The protocols of Swift and Foundation that the graph of declarations does not know.
  static let basicProtocols: NameSet = NameSet(
    Name.list(
      """
      TextOutputStreamable CodingKeyRepresentable CVarArg RecoverableError DataProtocol ContiguousBytes FormatStyle
      ParseStrategy SortComparator
      """))

  /// Argument labels that give away one of Foundation's additions to a standard type, as in `String(format:)`.
  static let foundationLabels: NameSet = NameSet(
    Name.list("format encoding localized locale options contentsOfFile data bytes utf8String characters comment"))

  static let attributes: NameSet = NameSet(
    Name.list(
      """
      available discardableResult escaping autoclosure inlinable usableFromInline inline frozen objc objcMembers nonobjc
      main propertyWrapper resultBuilder dynamicMemberLookup dynamicCallable globalActor preconcurrency unchecked
      retroactive unknown convention attached freestanding concurrent backDeployed testable MainActor Sendable TaskLocal
      Observable Model ViewBuilder IBDesignable
      """))

  /// The language's own words, and the most used part of the standard library.
  static let library: NameSet = NameSet(
    Name.list(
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
}
