extension ImportCase {
  private static let card: String = """
    public struct Card: Sendable {
      public var number = 1
      public init() {}
    }
    """

  /// Files that need the import, though most name no type of Kit.
  static let needed: [ImportCase] = inferred + added + leaked + shadowedInPart

  private static let inferred: [ImportCase] = [
    ImportCase(
      testDescription: "a default of a protocol that Kit gives to a type of Base",
      base: "public struct Card {}",
      kit: """
        import Base
        public protocol Maskable {}
        extension Maskable { public var masked: Int { 0 } }
        extension Card: Maskable {}
        """,
      file: "import Base\nfunc f(cards: [Card]) -> [Int] { cards.map { $0.masked } }"
    ),
    ImportCase(
      testDescription: "a member of a returned value",
      kit: card,
      file: "func f() -> Int { current().number }",
      neighbour: "import Kit\nfunc current() -> Card { Card() }"
    ),
    ImportCase(
      testDescription: "a member of a property with no written type",
      kit: card,
      file: "func f(wallet: Wallet) -> Int { wallet.first.number }",
      neighbour: """
        import Kit
        struct Wallet {
          private static let made = Card()
          let first = Wallet.made
        }
        """
    ),
    ImportCase(
      testDescription: "a case passed to a memberwise initializer",
      kit: "public enum Brand { case visa }",
      file: "func f() { _ = Order(brand: .visa) }",
      neighbour: "import Kit\nstruct Order { let brand: Brand }"
    ),
    ImportCase(
      testDescription: "the parameter of a trailing closure",
      kit: card,
      file: "func f() { _ = Row { $0.number } }",
      neighbour: """
        import Kit
        typealias Reader = (Card) -> Int
        struct Row { init(read: Reader) {} }
        """
    ),
    ImportCase(
      testDescription: "an inferred associated type",
      kit: card,
      file: "func f() { show(Issuer()) { print($0.number) } }",
      neighbour: """
        import Kit
        protocol Source {
          associatedtype Output
          func load() -> Output
        }
        struct Issuer: Source { func load() -> Card { Card() } }
        func show<S: Source>(_ source: S, then draw: (S.Output) -> Void) {}
        """
    ),
    ImportCase(
      testDescription: "an alias",
      kit: card,
      file: "func f() { _ = Plastic() }",
      neighbour: "import Kit\ntypealias Plastic =\n  Card"
    ),
    ImportCase(
      testDescription: "a member of the superclass",
      kit: "open class Page { public func show() {} }",
      file: "extension Home { func f() { show() } }",
      neighbour: "import Kit\nclass Home: Page {}"
    ),
    ImportCase(
      testDescription: "the payload of a case",
      kit: card,
      file: "func f(event: Event) { if case .added(let value) = event { print(value.number) } }",
      neighbour: "import Kit\nenum Event { case added(Card) }"
    ),
    ImportCase(
      testDescription: "the projection of a property wrapper",
      kit: """
        public struct Signal { public func stop() {} }
        @propertyWrapper public struct Live {
          public var wrappedValue: Int
          public var projectedValue: Signal { Signal() }
          public init(wrappedValue: Int) { self.wrappedValue = wrappedValue }
        }
        """,
      file: "func f(model: Model) { model.$total.stop() }",
      neighbour: "import Kit\nstruct Model { @Live var total = 0 }"
    ),
    ImportCase(
      testDescription: "the element of a sequence",
      kit: card,
      file: "func f(deck: Deck) { for each in deck { print(each.number) } }",
      neighbour: """
        import Kit
        struct Deck: Sequence, IteratorProtocol { func next() -> Card? { nil } }
        """
    ),
  ]

  private static let added: [ImportCase] = [
    ImportCase(
      testDescription: "an initializer added to String",
      kit: "extension String { public init(masking: Int) { self = \"\" } }",
      file: "let text = String(masking: 1)"
    ),
    ImportCase(
      testDescription: "an initializer added to a protocol",
      kit: "extension RangeReplaceableCollection { public init(_ a: Bool, _ b: Bool) { self.init() } }",
      file: "let numbers = [Int](true, false)"
    ),
    ImportCase(
      testDescription: "a subscript added to Array",
      kit: "public extension Array { subscript(safe index: Int) -> Element? { nil } }",
      file: "let one = [1][safe: 0]"
    ),
    ImportCase(
      testDescription: "a member added to an array of one type",
      kit: "extension [Int] { public var total: Int { 0 } }",
      file: "let sum = [1].total"
    ),
    ImportCase(
      testDescription: "an interpolation",
      kit: "extension DefaultStringInterpolation { public mutating func appendInterpolation(hex: Int) {} }",
      file: #"let text = "\(hex: 1)""#
    ),
    ImportCase(
      testDescription: "an overload of a standard operator",
      kit: "public func * (text: String, n: Int) -> String { text }",
      file: #"let text = "a" * 2"#
    ),
    ImportCase(
      testDescription: "an operator inside a type that the file does not name",
      kit: """
        public struct Span: Sendable {
          public static let minute = Span()
          public static func * (count: Int, span: Span) -> Int { count }
        }
        """,
      file: "let seconds: Int = 5 * .minute"
    ),
    ImportCase(
      testDescription: "a pattern operator",
      kit: "public func ~= (text: String, n: Int) -> Bool { true }",
      file: #"func f() { if case "a" = 1 {} }"#
    ),
    ImportCase(
      testDescription: "a precedence group",
      kit: "precedencegroup Piping { associativity: left }",
      file: "infix operator |> : Piping"
    ),
    ImportCase(
      testDescription: "a conformance of an outside type",
      kit: "extension String: @retroactive Error {}",
      file: #"func f() throws { throw "no" }"#
    ),
    ImportCase(
      testDescription: "a conformance of another module's type",
      base: "public struct Money {}\npublic protocol Priced {}",
      kit: "import Base\nextension Money: @retroactive Priced {}",
      file: "import Base\nfunc f(money: Money) -> any Priced { money }"
    ),
    ImportCase(
      testDescription: "a member of a protocol that String gains",
      kit: """
        public protocol Maskable {}
        extension Maskable { public var masked: Int { 0 } }
        extension String: Maskable {}
        """,
      file: #"let text = "a".masked"#
    ),
    ImportCase(
      testDescription: "a default for a requirement",
      base: "public protocol Named { var name: String { get } }",
      kit: "import Base\nextension Named { public var name: String { \"\" } }",
      file: "import Base\nstruct Pet: Named {}"
    ),
    ImportCase(
      testDescription: "a member added through an alias",
      base: "public typealias Digits = String",
      kit: "import Base\nextension Digits { public var masked: Int { 0 } }",
      file: #"let text = "a".masked"#
    ),
    ImportCase(
      testDescription: "a re-exported module",
      base: card,
      kit: "@_exported import Base",
      file: "let card = Card()"
    ),
    ImportCase(
      testDescription: "a re-exported framework",
      kit: "@_exported import Foundation",
      file: "let now = Date()"
    ),
  ]

  private static let leaked: [ImportCase] = [
    ImportCase(
      testDescription: "an extension that a neighbour uses with no import",
      kit: "extension String { public var masked: Int { 0 } }",
      file: "struct Idle {}",
      neighbour: #"let text = "a".masked"#
    ),
    ImportCase(
      testDescription: "an extension of a module that Kit imports",
      base: "extension String { public var masked: Int { 0 } }",
      kit: "import Base",
      file: #"let text = "a".masked"#
    ),
    ImportCase(
      testDescription: "an extension of a framework that Kit imports",
      kit: "import Foundation",
      file: #"let text = "a".capitalized"#
    ),
    ImportCase(
      testDescription: "an initializer of a framework that Kit imports",
      kit: "import Foundation",
      file: #"let text = String(format: "%d", 1)"#
    ),
    ImportCase(
      testDescription: "an extension that a neighbour imports only on another platform",
      kit: "extension String { public var masked: Int { 0 } }",
      file: "struct Idle {}",
      neighbour: """
        #if os(Windows)
        import Kit
        let a = 1.description.masked
        #endif
        let text = "a".masked
        """
    ),
  ]

  private static let shadowedInPart: [ImportCase] = [
    ImportCase(
      testDescription: "a type that is hidden only on another platform",
      kit: card,
      file: "let card = Card()",
      neighbour: "#if os(Windows)\nstruct Card {}\n#endif"
    ),
    ImportCase(
      testDescription: "a qualified name of a hidden type",
      kit: card,
      file: "struct Card {}\nlet card = Kit.Card()"
    ),
    ImportCase(
      testDescription: "a type with the name of a case",
      kit: card,
      file: "enum Payment { case Card(Card) }"
    ),
    ImportCase(
      testDescription: "a type that a private one hides elsewhere",
      kit: card,
      file: "let number = Card().number",
      neighbour: "private struct Card {}"
    ),
    ImportCase(
      testDescription: "an overload of the module's own function",
      kit: "public func trace(_ n: Int) {}",
      file: "func trace() {}\nfunc f() { trace(1) }"
    ),
    ImportCase(
      testDescription: "a function that a binding hides in one branch",
      kit: "public func trace() {}",
      file: "func f(n: Int?) { if let trace = n { print(trace) } else { trace() } }"
    ),
    ImportCase(
      testDescription: "a name in an interpolation",
      kit: card,
      file: #"let text = "\(Card())""#
    ),
  ]
}
