extension ImportCase {
  /// Files that need the import for something that the language calls without the source naming it.
  static let unnamed: [ImportCase] = attributes + calls + witnesses

  private static let attributes: [ImportCase] = [
    ImportCase(
      testDescription: "a wrapper's initializer with an initial value",
      base: """
        @propertyWrapper public struct Kept<Value> {
          public var wrappedValue: Value
          public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }
        """,
      kit: """
        import Base
        extension Kept {
          public init(wrappedValue: Value, key: String) { self.init(wrappedValue: wrappedValue) }
        }
        """,
      file: """
        import Base
        struct Draft { @Kept(key: "a") var tries = 0 }
        """
    ),
    ImportCase(
      testDescription: "a wrapper's initializer for a local",
      base: """
        @propertyWrapper public struct Kept<Value> {
          public var wrappedValue: Value
          public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }
        """,
      kit: """
        import Base
        extension Kept {
          public init(wrappedValue: Value, key: String) { self.init(wrappedValue: wrappedValue) }
        }
        """,
      file: """
        import Base
        func f() {
          @Kept(key: "a") var tries = 0
          print(tries)
        }
        """
    ),
    ImportCase(
      testDescription: "a wrapper's initializer through an alias",
      base: """
        @propertyWrapper public struct Kept<Value> {
          public var wrappedValue: Value
          public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }
        public typealias Saved = Kept
        """,
      kit: """
        import Base
        extension Kept {
          public init(wrappedValue: Value, key: String) { self.init(wrappedValue: wrappedValue) }
        }
        """,
      file: """
        import Base
        struct Draft { @Saved(key: "a") var tries = 0 }
        """
    ),
    ImportCase(
      testDescription: "a wrapper's initializer with no label",
      base: """
        @propertyWrapper public struct Kept<Value> {
          public var wrappedValue: Value
          public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }
        """,
      kit: """
        import Base
        extension Kept {
          public init(wrappedValue: Value, _ key: String) { self.init(wrappedValue: wrappedValue) }
        }
        """,
      file: """
        import Base
        struct Draft { @Kept("a") var tries = 0 }
        """
    ),
    ImportCase(
      testDescription: "a qualified wrapper's initializer",
      base: """
        @propertyWrapper public struct Kept {
          public var wrappedValue: Int
          public init(start: Int) { wrappedValue = start }
        }
        """,
      kit: """
        import Base
        extension Kept { public init(wrappedValue: Int) { self.init(start: wrappedValue) } }
        """,
      file: """
        import Base
        struct Draft { @Base.Kept var tries = 0 }
        """
    ),
    ImportCase(
      testDescription: "a wrapper's initializer from a protocol",
      base: """
        public protocol Boxed { init(wrappedValue: Int) }
        @propertyWrapper public struct Kept: Boxed {
          public var wrappedValue: Int
          public init(wrappedValue: Int) { self.wrappedValue = wrappedValue }
        }
        """,
      kit: """
        import Base
        extension Boxed {
          public init(wrappedValue: Int, key: String) { self.init(wrappedValue: wrappedValue) }
        }
        """,
      file: """
        import Base
        struct Draft { @Kept(key: "a") var tries = 0 }
        """
    ),
    ImportCase(
      testDescription: "a builder's method",
      base: """
        @resultBuilder public enum Rows {
          public static func buildBlock(_ rows: Int...) -> Int { 0 }
        }
        """,
      kit: """
        import Base
        extension Rows { public static func buildExpression(_ text: String) -> Int { 0 } }
        """,
      file: """
        import Base
        @Rows func rows() -> Int { "a" }
        """
    ),
    ImportCase(
      testDescription: "a builder on a parameter",
      base: """
        @resultBuilder public enum Rows {
          public static func buildBlock(_ rows: Int...) -> Int { 0 }
        }
        public func table(@Rows _ rows: () -> Int) {}
        """,
      kit: """
        import Base
        extension Rows { public static func buildExpression(_ text: String) -> Int { 0 } }
        """,
      file: """
        import Base
        func f() { table { "a" } }
        """
    ),
    ImportCase(
      testDescription: "a builder that a requirement passes on",
      base: """
        @resultBuilder public enum Rows {
          public static func buildBlock(_ rows: Int...) -> Int { 0 }
        }
        public protocol Table { @Rows var rows: Int { get } }
        """,
      kit: """
        import Base
        extension Rows { public static func buildExpression(_ text: String) -> Int { 0 } }
        """,
      file: """
        import Base
        struct Prices: Table { var rows: Int { "a" } }
        """
    ),
  ]

  private static let calls: [ImportCase] = [
    ImportCase(
      testDescription: "a call of a value",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money { public func callAsFunction() {} }
        """,
      file: """
        import Base
        func f(money: Money) { money() }
        """
    ),
    ImportCase(
      testDescription: "a dynamic member",
      base: """
        @dynamicMemberLookup public struct Row {
          public subscript(dynamicMember key: KeyPath<Int, Int>) -> Int { 0 }
        }
        """,
      kit: """
        import Base
        extension Row { public subscript(dynamicMember key: String) -> Int { 0 } }
        """,
      file: """
        import Base
        func f(row: Row) -> Int { row.anything }
        """
    ),
    ImportCase(
      testDescription: "a dynamic call",
      base: """
        @dynamicCallable public struct Script {
          public func dynamicallyCall(withArguments: [Int]) {}
        }
        """,
      kit: """
        import Base
        extension Script { public func dynamicallyCall(withArguments: [String]) {} }
        """,
      file: """
        import Base
        func f(run: Script) { run("a") }
        """
    ),
    ImportCase(
      testDescription: "an interpolation of a type's own",
      base: """
        public struct Query: ExpressibleByStringInterpolation {
          public struct StringInterpolation: StringInterpolationProtocol {
            public init(literalCapacity: Int, interpolationCount: Int) {}
            public func appendLiteral(_ text: String) {}
            public func appendInterpolation(_ text: String) {}
          }
          public init(stringLiteral: String) {}
          public init(stringInterpolation: StringInterpolation) {}
        }
        """,
      kit: """
        import Base
        extension Query.StringInterpolation { public func appendInterpolation(_ number: Int) {} }
        """,
      file: #"""
        import Base
        func f() -> Query { "\(1)" }
        """#
    ),
    ImportCase(
      testDescription: "a literal",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money: @retroactive ExpressibleByIntegerLiteral {
          public init(integerLiteral: Int) { self.init() }
        }
        """,
      file: """
        import Base
        func f() -> Money { 1 }
        """
    ),
    ImportCase(
      testDescription: "the default type of a literal",
      kit: "public typealias FloatLiteralType = Float",
      file: """
        func f() -> Float {
          let rate = 1.5
          return rate
        }
        """
    ),
    ImportCase(
      testDescription: "a loop",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money: @retroactive Sequence {
          public func makeIterator() -> EmptyCollection<Int>.Iterator { EmptyCollection().makeIterator() }
        }
        """,
      file: """
        import Base
        func f(money: Money) { for _ in money {} }
        """
    ),
    ImportCase(
      testDescription: "a pattern of a type's own",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money { public static func ~= (cents: Int, money: Money) -> Bool { true } }
        """,
      file: """
        import Base
        func f(money: Money) { if case 1 = money {} }
        """
    ),
    ImportCase(
      testDescription: "the entry point",
      base: "public protocol Command {}",
      kit: """
        import Base
        extension Command { public static func main() {} }
        """,
      file: """
        import Base
        @main struct Tool: Command {}
        """
    ),
    ImportCase(
      testDescription: "an initializer of a generic parameter",
      base: "public protocol Priced { init() }",
      kit: """
        import Base
        extension Priced { public init(_ cents: Int) { self.init() } }
        """,
      file: """
        import Base
        func make<T: Priced>() -> T { T(1) }
        """
    ),
    ImportCase(
      testDescription: "an initializer of an element",
      base: "public protocol Priced { init() }",
      kit: """
        import Base
        extension Priced { public init(_ cents: Int) { self.init() } }
        """,
      file: """
        import Base
        extension Array where Element: Priced { func make() { _ = Element(1) } }
        """
    ),
    ImportCase(
      testDescription: "an initializer of an associated type",
      base: """
        public protocol Priced { init() }
        public protocol Shop { associatedtype Item: Priced }
        """,
      kit: """
        import Base
        extension Priced { public init(_ cents: Int) { self.init() } }
        """,
      file: """
        import Base
        func make<S: Shop>(_ shop: S) { _ = S.Item(1) }
        """
    ),
    ImportCase(
      testDescription: "an initializer through a nested alias",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money { public init(cents: Int) { self.init() } }
        """,
      file: """
        import Base
        enum Till {
          typealias Sum = Money
          static func f() { _ = Sum(cents: 1) }
        }
        """
    ),
    ImportCase(
      testDescription: "an initializer that a conformance brings",
      base: """
        public struct Money { public init() {} }
        public protocol Priced { init() }
        extension Priced { public init(_ cents: Int) { self.init() } }
        """,
      kit: """
        import Base
        extension Money: @retroactive Priced {}
        """,
      file: """
        import Base
        func f() { _ = Money(1) }
        """
    ),
    ImportCase(
      testDescription: "an initializer that a subclass inherits",
      base: "open class Page { public init() {} }",
      kit: """
        import Base
        extension Page { public convenience init(_ title: String) { self.init() } }
        """,
      file: """
        import Base
        func f() { _ = Home("a") }
        """,
      neighbour: """
        import Base
        class Home: Page {}
        """
    ),
    ImportCase(
      testDescription: "the element of a collection",
      kit: """
        public struct Card: Sendable {
          public var number = 1
          public init() {}
        }
        """,
      file: "func f(deck: Deck) { for each in deck { print(each.number) } }",
      neighbour: """
        import Kit
        struct Deck: RandomAccessCollection {
          let startIndex = 0
          let endIndex = 0
          subscript(position: Int) -> Card { Card() }
        }
        """
    ),
    ImportCase(
      testDescription: "a value that a subscript gives its type",
      kit: """
        public struct Card: Sendable {
          public var number = 1
          public init() {}
        }
        """,
      file: "func f() -> Int { top.number }",
      neighbour: """
        import Kit
        struct Deck { subscript(position: Int) -> Card { Card() } }
        let top = Deck()[0]
        """
    ),
    ImportCase(
      testDescription: "a value that an operator gives its type",
      kit: """
        public struct Card: Sendable {
          public var number = 1
          public init() {}
        }
        """,
      file: "func f() -> Int { top.number }",
      neighbour: """
        import Kit
        func * (text: String, count: Int) -> Card { Card() }
        let top = "a" * 2
        """
    ),
  ]

  private static let witnesses: [ImportCase] = [
    ImportCase(
      testDescription: "a default for a raw value's type",
      kit: """
        extension RawRepresentable where RawValue: Comparable {
          public static func < (a: Self, b: Self) -> Bool { true }
        }
        """,
      file: "enum Level: Int, Comparable { case low }"
    ),
    ImportCase(
      testDescription: "a default on a protocol that is implied",
      kit: "extension Equatable { public static func == (a: Self, b: Self) -> Bool { true } }",
      file: "class Page: Hashable { func hash(into hasher: inout Hasher) {} }"
    ),
    ImportCase(
      testDescription: "an operator at file scope as a witness",
      base: "public protocol Ranked {}",
      kit: """
        import Base
        public func < <T: Ranked>(a: T, b: T) -> Bool { true }
        """,
      file: """
        import Base
        struct Level: Ranked, Comparable {}
        """
    ),
    ImportCase(
      testDescription: "a witness on a protocol that an outside type has",
      base: "public protocol Named { var name: Int { get } }",
      kit: """
        import Base
        extension StringProtocol { public var name: Int { 0 } }
        """,
      file: """
        import Base
        extension String: @retroactive Named {}
        """
    ),
    ImportCase(
      testDescription: "a witness for an outside protocol",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money { public func write(_ text: String) {} }
        """,
      file: """
        import Base
        extension Money: @retroactive TextOutputStream {}
        """
    ),
    ImportCase(
      testDescription: "a default for an outside protocol's requirement",
      base: "public protocol Sink: TextOutputStream {}",
      kit: """
        import Base
        extension Sink { public func write(_ text: String) {} }
        """,
      file: """
        import Base
        struct Screen: Sink {}
        """
    ),
    ImportCase(
      testDescription: "a witness that a conformance brings",
      base: """
        public struct Money { public init() {} }
        public protocol Priced { init() }
        extension Priced { public var tax: Int { 0 } }
        public protocol Taxed { var tax: Int { get } }
        """,
      kit: """
        import Base
        extension Money: @retroactive Priced {}
        """,
      file: """
        import Base
        extension Money: @retroactive Taxed {}
        """
    ),
    ImportCase(
      testDescription: "a conformance that an associated type requires",
      base: """
        public struct Money { public init() {} }
        public protocol Priced { init() }
        public protocol Shop { associatedtype Item: Priced }
        """,
      kit: """
        import Base
        extension Money: @retroactive Priced {}
        """,
      file: """
        import Base
        struct Till: Shop { typealias Item = Money }
        """
    ),
    ImportCase(
      testDescription: "a synthesized conformance",
      base: "public struct Money { public init() {} }",
      kit: """
        import Base
        extension Money: @retroactive Equatable {
          public static func == (a: Money, b: Money) -> Bool { true }
        }
        """,
      file: """
        import Base
        struct Row: Equatable { let sum: Money }
        """
    ),
  ]
}
