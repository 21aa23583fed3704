/// Code that moves to another module, and code that stays and uses it. All cases compile side by side.
struct WideningCase: CustomStringConvertible {
  let description: String
  let moved: String
  let staying: String
  /// What the two files must have afterwards, for a user in another package.
  let has: [String]
  var lacks: [String] = []

  static let all: [WideningCase] = [
    WideningCase(
      description: "only what is used, with the types around it and in its signature",
      moved: """
        enum Bank { struct Card { private(set) var kind: Kind; func mask() {} }; enum Kind { case debit(Limit) } }
        struct Limit {}
        typealias Wallet = [Bank.Card]
        func spare() {}
        """,
      staying: "func kinds(of wallet: Wallet) -> Int { wallet.map(\\.kind).count }",
      has: ["public enum Bank {", "public private(set) var kind", "{ case debit", "public struct Limit: Sendable"],
      lacks: ["public func mask", "public func spare"]),
    WideningCase(
      description: "inferred types, constraints and default arguments",
      moved: """
        struct Clock {}
        protocol Rated {}
        struct Star: Rated {}
        private let usualCount = 3
        let sharedClock = Clock()
        func rate<Item: Rated>(_ item: Item?, count: Int = usualCount) {}
        """,
      staying: "func review() { _ = sharedClock; rate(Star?.none) }",
      has: ["public struct Clock: Sendable", "public protocol Rated", "public let usualCount"]),
    WideningCase(
      description: "the memberwise initializer keeps its defaults, and the module keeps its own calls",
      moved: """
        typealias Done = @Sendable () -> Void
        struct Order {
          let id: Int
          let version = 1
          var note: String?
          var count = 2
          var left, right: Int
          let done: Done
          var handler: (() -> Void)?
        }
        struct Options {
          var isQuick = true
          private var cache = [Int: Int]()
        }
        """,
      staying: "func order() { _ = Order(id: 1, left: 1, right: 2) {}; _ = Options() }",
      has: ["note: String? = nil", "count: Int = 2", "left: Int,", "done: @escaping Done", "public init() {}"],
      lacks: ["version:", "cache:"]),
    WideningCase(
      description: "an implicit initializer that is a witness is written out",
      moved: """
        protocol Blank { init() }
        struct Form: Blank { var title = "" }
        struct Flags: OptionSet { let rawValue: Int; static let on = Flags(rawValue: 1) }
        """,
      staying: "func form() { _ = Form(title: \"a\"); _ = Flags.on }",
      has: ["public init(title: String = \"\")", "\n    init() {}", "public init(rawValue: Int)"]),
    WideningCase(
      description: "witnesses, also in a protocol's extension and in the module that stays",
      moved: """
        protocol Named { var name: String { get }; func greet() }
        extension Named { func greet() {}; func wave() {} }
        struct Guest: Named, Decodable, CustomStringConvertible {
          var name: String { "" }
          var description: String { name }
          init(age: Int) {}
        }
        """,
      staying: """
        protocol Listed {}
        extension Guest: Listed {}
        func meet(_ guest: Guest) -> any Named { guest }
        """,
      has: ["public func greet() {};", "public var description", "{ var name: String { get }"],
      lacks: ["public func wave", "public init(age", "public extension Named"]),
    WideningCase(
      description: "subclasses and overrides",
      moved: """
        class Base { required init() {}; func load() {}; func save() {} }
        class Screen: Base { override func load() {} }
        class Plain {}
        """,
      staying: "final class Home: Screen { override func save() { load(); _ = Plain() } }",
      has: ["open class Base", "open class Screen", "open func save", "public override func load", "public required"]),
    WideningCase(
      description: "wrappers and builders",
      moved: """
        @propertyWrapper struct Clamped<Value> { var wrappedValue: Value; var projectedValue: Int { 0 } }
        @resultBuilder enum SumBuilder { static func buildBlock(_ parts: Int...) -> Int { 0 } }
        struct Dial {
          @Clamped var level: Int
          @SumBuilder let total: Int
        }
        """,
      staying: "func dial() -> Int { Dial(level: 1) { 1; 2 }.$level }",
      has: ["self._level = Clamped(wrappedValue: level)", "@SumBuilder total: () -> Int", "public var projectedValue"]),
    WideningCase(
      description: "modifiers that are written already",
      moved: """
        struct Gauge {
          internal(set) var value = 0, peak = 0
          @usableFromInline
          internal func reset() {}
          public func needle() -> Needle? { nil }
        }
        struct Needle { let turn: () -> Void }
        internal extension Gauge { func read() {} }
        #if os(Linux)
          func platform() {}
        #else
          func platform() { _ = 1 }
        #endif
        """,
      staying: "func tune(_ gauge: inout Gauge) { gauge.value = 1; gauge.reset(); gauge.read(); platform() }",
      has: ["public var value", "\nextension Gauge { public", "public struct Needle {", "public func platform() { _"],
      lacks: ["usableFromInline"]),
    WideningCase(
      description: "Sendable for generic types and payloads, and the constants of an actor",
      moved: """
        struct Box<Item: Sendable> { let item: Item }
        struct Bag<Item> { let item: Item }
        indirect enum Tree: Equatable { case leaf(Int), fork(Tree, Tree) }
        actor Vault { let number = 1 }
        """,
      staying: """
        enum Shelf { static let box = Box(item: Tree.leaf(1)) }
        func open(_ bag: Bag<Int>) -> Int { Vault().number }
        """,
      has: ["Box<Item: Sendable>: Sendable {", "Bag<Item> {", "Tree: Equatable, Sendable", "public nonisolated let"]),
    WideningCase(
      description: "a type that refuses Sendable, and the executor of an actor",
      moved: """
        final class Cursor {}
        @available(*, unavailable)
        extension Cursor: Sendable {}
        enum Source { case cursor(Cursor) }
        actor Worker { nonisolated var unownedExecutor: UnownedSerialExecutor { MainActor.sharedUnownedExecutor } }
        """,
      staying: "func work(_ source: Source, on worker: Worker) {}",
      has: ["public enum Source {", "public nonisolated var unownedExecutor"]),
    WideningCase(
      description: "the old words for ownership",
      moved: """
        struct Knot {}
        struct Rope { internal __consuming func cut(at knot: __owned Knot?) {} }
        """,
      staying: "func shorten(_ rope: Rope) { rope.cut(at: nil) }",
      has: ["{ public __consuming func cut", "public struct Knot"]),
    WideningCase(
      description: "a subclass that inherits a convenience initializer",
      moved: """
        class Panel { init(width: Int) {}; init(height: Int) {}; convenience init() { self.init(width: 1) } }
        class Sheet { init(width: Int) {}; init(depth: Int) {} }
        """,
      staying: """
        final class Drawer: Panel {}
        final class Page: Sheet { init() { super.init(width: 1) } }
        func drawer() -> Drawer { Drawer() }
        """,
      has: ["public init(height: Int)"],
      lacks: ["public init(depth"]),
    WideningCase(
      description: "a convenience initializer beside the implicit one",
      moved: "class Badge { var count = 0; convenience init(count: Int) { self.init() } }",
      staying: "final class Unread: Badge {}\nfunc unread() { _ = Unread(count: 1) }",
      has: ["public convenience init(count"]),
    WideningCase(
      description: "what a struct on the main actor stores",
      moved: "@MainActor struct Tab { var index = 0 }",
      staying: "func index(of tab: Tab) -> Int { tab.index }",
      has: ["public nonisolated var index"]),
    WideningCase(
      description: "a tuple of properties, and a property that cannot be copied",
      moved: """
        struct Span { var (from, to) = (0, 1) }
        struct Handle: ~Copyable {}
        struct Reader: ~Copyable { var handle: Handle }
        """,
      staying: "func read() { _ = Span(); _ = Reader(handle: Handle()) }",
      has: ["init(handle: consuming Handle)"]),
  ]
}
