import LintelSyntax

/// What lintel knows of Swift's standard library and of Apple's SDKs.
///
/// The declarations are written in Swift, and are read like any file. They give the types that closures, loops and
/// subscripts get from collections, the superclasses of the common classes, and the requirements of the common
/// protocols. A type or a member that is missing makes lintel more careful, and never less.
struct SystemInterface {
  /// What is known of a name.
  private struct Traits: OptionSet {
    let rawValue: UInt16

    static var isCommon: Traits { Traits(rawValue: 1) }
    static var isModule: Traits { Traits(rawValue: 1 << 1) }
    static var isNestedType: Traits { Traits(rawValue: 1 << 2) }
    static var isFamiliarMacro: Traits { Traits(rawValue: 1 << 3) }
    static var isCalledByAttribute: Traits { Traits(rawValue: 1 << 4) }
    static var isSynthesized: Traits { Traits(rawValue: 1 << 5) }
    static var isCodingContainer: Traits { Traits(rawValue: 1 << 6) }
    static var isLiteralLabel: Traits { Traits(rawValue: 1 << 7) }
    static var isGlobalFunction: Traits { Traits(rawValue: 1 << 8) }
    static var isCollectionMember: Traits { Traits(rawValue: 1 << 9) }
  }

  private struct Facts {
    var traits: Traits = []
    var precedence: OperatorPrecedence = .custom
    /// The type at file scope that has the name, or -1.
    var type: Int16 = -1
  }

  static let tree: SyntaxTree = SyntaxTree(
    SourceText([standardLibrary, collections, frameworks, classes, protocols].joined(separator: "\n")))
  /// Nothing changes it once it has been made.
  nonisolated(unsafe) static let standard: SystemInterface = SystemInterface()
  private nonisolated(unsafe) static let memory: MemoryPool = MemoryPool()

  let names: LanguageNames = LanguageNames()
  private let facts: NameDictionary<Facts>

  // The ids of some types.
  let array, dictionary, optional, range, string, bool, int, double, anyHashable: Int
  let hashable, rawRepresentable, optionSet, actor, expressibleByLiteral: Int
  private let cgFloat, decodable, encodable, keyPath, view: Int

  private init() {
    let common = Name.list(Self.commonNames)
    let declarations = Self.tree.declarations
    let facts = NameDictionary(capacity: common.count + declarations.count + 400, empty: Facts(), in: Self.memory)
    for name in common { facts[name].traits.insert(.isCommon) }
    for (index, declaration) in declarations.enumerated() where declaration.name != .absent {
      if declaration.isAtFileScope, declaration.kind.isType { facts[declaration.name].type = Int16(index) }
      if !declaration.kind.isType, declaration.kind != .extension { facts[declaration.name].traits.insert(.isCommon) }
    }
    for node in Self.tree.nodes where node.kind == .parameter && node.name != .absent {
      facts[node.name].traits.insert(.isCommon)
    }
    for (_, required) in Self.requirementLists {
      for name in required { facts[name].traits.insert(.isCommon) }
    }
    for (trait, list) in Self.listsByTrait {
      for name in Name.list(list) { facts[name].traits.insert(trait) }
    }
    for (precedence, operators) in Self.operators {
      for name in Name.list(operators) { facts[name] = Facts(traits: .isCommon, precedence: precedence) }
    }
    func id(_ name: Name) -> Int { Int(facts[name].type) }
    self.facts = facts
    (array, dictionary, optional, range) = (id("Array"), id("Dictionary"), id("Optional"), id("Range"))
    (string, bool, int, double, cgFloat) = (id("String"), id("Bool"), id("Int"), id("Double"), id("CGFloat"))
    (hashable, rawRepresentable, optionSet) = (id("Hashable"), id("RawRepresentable"), id("OptionSet"))
    (actor, expressibleByLiteral, anyHashable) = (id("Actor"), id("_ExpressibleByLiteral"), id("AnyHashable"))
    (decodable, encodable, keyPath, view) = (id("Decodable"), id("Encodable"), id("KeyPath"), id("View"))
  }

  /// Whether the standard library or a framework gives arrays, sets, dictionaries or ranges a member of this name.
  func isCollectionMember(_ name: Name) -> Bool { facts[name].traits.contains(.isCollectionMember) }

  /// Whether the SDK has a member, a function, a label or an operator of this name.
  @inline(__always) func isCommon(_ name: Name) -> Bool { facts[name].traits.contains(.isCommon) }
  @inline(__always) func precedence(of name: Name) -> OperatorPrecedence { facts[name].precedence }
  func isModule(_ name: Name) -> Bool { facts[name].traits.contains(.isModule) }
  /// Whether a class or protocol of the SDK gives its heirs a type of this name.
  func isNestedTypeName(_ name: Name) -> Bool { facts[name].traits.contains(.isNestedType) }
  /// Whether it is a macro that adds no conformance with requirements.
  func isFamiliarMacro(_ name: Name) -> Bool { facts[name].traits.contains(.isFamiliarMacro) }
  /// Whether the language calls a member of this name on a property wrapper, a result builder or a global actor.
  func isCalledByAttribute(_ name: Name) -> Bool { facts[name].traits.contains(.isCalledByAttribute) }
  /// Whether a protocol of the standard library gives a type a static member of this name.
  func isSynthesized(_ name: Name) -> Bool { facts[name].traits.contains(.isSynthesized) }
  func isCodingContainer(_ name: Name) -> Bool { facts[name].traits.contains(.isCodingContainer) }

  /// Whether it is the label of an initializer, or the name of a method, that a literal calls.
  func isLiteralLabel(_ name: Name) -> Bool { facts[name].traits.contains(.isLiteralLabel) }

  func isGlobalFunction(_ name: Name) -> Bool { facts[name].traits.contains(.isGlobalFunction) }

  func type(named name: Name) -> Int? { facts[name].type < 0 ? nil : Int(facts[name].type) }

  /// The classes of key paths are declared side by side, each with its two generic parameters.
  func isKeyPath(_ id: Int) -> Bool { id >= keyPath && id < keyPath + 9 }
  func isCoding(_ id: Int) -> Bool { id == decodable || id == encodable }
  /// Whether it is `Double` or `CGFloat`, which stand for each other.
  func isFloatingPoint(_ id: Int) -> Bool { id == double || id == cgFloat }

  /// Whether its arithmetic gives its own type.
  func hasArithmetic(_ type: InferredType) -> Bool {
    type.kind == .nominal && (type.id == string || type.id == int || isFloatingPoint(type.id))
  }

  /// Whether generic code can get values of the protocol's associated types. SwiftUI's protocols are declared last.
  func leadsToValues(_ adopted: Int) -> Bool { adopted < view }

  /// The base names of a protocol's requirements. Nil if they are not known.
  func requirements(of adopted: Int) -> [Name]? {
    Self.requirementLists[Self.tree.declarations[adopted].name]
  }

  private static let listsByTrait: [(Traits, String)] = [
    (
      .isModule, "Swift Foundation FoundationEssentials UIKit AppKit SwiftUI Combine CoreGraphics Dispatch _Concurrency"
    ),
    (
      .isNestedType,
      """
      Configuration Content Context State Style Event Action Entry Element Index Iterator Key Value Output Failure Input
      Options Result Body Intent Label Status Mode Name Kind Error Identifier Priority Alignment Axis ContentMode Position
      AnimationOptions ButtonType Distribution ScrollPosition SelectionStyle AccessoryType Columns Provider Dependencies
      """
    ),
    (.isFamiliarMacro, "Observable Suite DebugDescription Generable"),
    (
      .isCalledByAttribute,
      """
      wrappedValue projectedValue shared buildBlock buildExpression buildOptional buildIf buildEither buildArray
      buildPartialBlock buildLimitedAvailability buildFinalResult
      """
    ),
    (
      .isLiteralLabel,
      """
      stringLiteral stringInterpolation unicodeScalarLiteral extendedGraphemeClusterLiteral integerLiteral floatLiteral
      booleanLiteral arrayLiteral dictionaryLiteral nilLiteral appendLiteral appendInterpolation
      """
    ),
    (
      [.isGlobalFunction, .isCommon],
      """
      print debugPrint dump min max abs swap zip stride sequence type repeatElement readLine numericCast unsafeBitCast
      fatalError precondition preconditionFailure assert assertionFailure autoreleasepool withAnimation NSLog
      NSLocalizedString sqrt pow exp log log2 log10 sin cos tan round floor ceil sleep usleep exit free malloc getenv
      open close read write send connect bind time signal wait remove rename link select index random all any
      XCTAssertEqual XCTAssertNotEqual XCTUnwrap expect firstly when after
      """
    ),
    (
      .isCollectionMember,
      """
      allSatisfy append applying baseAddress capacity clamped compactMap compactMapValues contains count customMirror
      debugDescription description difference distance drop dropFirst dropLast elementsEqual encode endIndex enumerated
      filter first firstIndex firstRange flatMap forEach formatted formIndex formIntersection formUnion hash hashValue
      index indices init initialize insert intersection isDisjoint isEmpty isSubset isSuperset joined keys last lastIndex
      lazy lowerBound makeIterator map mapValues max merge merging min move overlaps partition popFirst popLast prefix
      publisher randomElement range ranges reduce relative remove removeAll removeFirst removeLast removeSubrange
      removeValue replace replaceSubrange replacing reserveCapacity reverse reversed shuffle shuffled sort sorted span
      split startIndex starts subscript subtract subtracting suffix swapAt symmetricDifference trimPrefix trimmingPrefix
      underestimatedCount union update updateValue upperBound values withUnsafeBytes withUnsafeMutableBytes
      """
    ),
    (.isSynthesized, "allCases zero min max random"),
    (.isCodingContainer, "KeyedDecodingContainer KeyedEncodingContainer"),
  ]

  private static let operators: [(OperatorPrecedence, String)] = [
    (.assignment, "+= -= *= /= %= &= |= ^= <<= >>= &+= &-= &*= &<<= &>>="),
    (.disjunction, "|| .|"),
    (.conjunction, "&& .&"),
    (.comparison, "== != === !== < <= > >= ~= .== .!= .< .<= .> .>="),
    (.coalescing, "??"),
    (.range, "... ..<"),
    (.addition, "+ - &+ &- | ^"),
    (.multiplication, "* / % &* &"),
    (.shift, "<< >> &<< &>> ! ~"),
  ]
}
