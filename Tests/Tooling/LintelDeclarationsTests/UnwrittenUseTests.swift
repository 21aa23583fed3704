import Testing

/// What code uses without naming it.
struct UnwrittenUseTests {
  @Test(arguments: [
    EdgeCase(
      "witnesses and their defaults",
      """
      protocol Priced { var price: Int { get }; func tax() }
      extension Priced { func tax() {}; func round() {} }
      struct Tea { var price = 1; var leaf = 1 }
      """, code: "extension Tea: Priced {}", sure: "Tea Priced", possible: "Tea.price Priced.tax"),
    EdgeCase(
      "any member may meet an unknown protocol", "struct Tea { var price = 1; private var leaf = 1 }",
      code: "extension Tea: Plottable {}", sure: "Tea", possible: "Tea.price"),
    EdgeCase(
      "a known protocol takes only its requirements", "struct Tea { var description = \"\"; var leaf = 1 }",
      code: "extension Tea: CustomStringConvertible {}", sure: "Tea", possible: "Tea.description"),
    EdgeCase(
      "a known protocol takes no initializer with other labels", "extension Tea { init(leaf: Int) {} }",
      code: "struct Tea: Decodable {}", sure: ""),
    EdgeCase(
      "an override, and inherited initializers",
      "class Ledger { init(year: Int) {}\n func total() {}\n func sum() {} }",
      code: "class Monthly: Ledger { override func total() {} }", sure: "Ledger", possible: "Ledger.init Ledger.total"),
    EdgeCase(
      "a character literal",
      "struct Key: ExpressibleByUnicodeScalarLiteral { init(unicodeScalarLiteral: Character) {} }",
      code: "let key: Key = \"a\"", sure: "Key", possible: "Key.init"),
    EdgeCase(
      "the element of an alias that passes its arguments on", "typealias Row = Array\nstruct Tea { var title = 1 }",
      code: "func f(row: Row<Tea>) { for tea in row { print(tea.title) } }", sure: "Row Tea Tea.title"),
    EdgeCase(
      "a name that the SDK has, but not on a collection", "extension Sequence { var text: Int { 1 } }",
      code: "func f(row: [Int]) { print(row.text) }", sure: "Sequence.text"),
    EdgeCase(
      "a property wrapper", "@propertyWrapper struct Kept { var wrappedValue: Int; var spare = 0 }",
      code: "struct Box { @Kept var count = 1 }", sure: "Kept", possible: "Kept.wrappedValue"),
    EdgeCase(
      "a result builder",
      "@resultBuilder enum Rows { static func buildBlock() {} }\nfunc list(@Rows rows: () -> Void) {}",
      code: "func show() { list {} }", sure: "list", possible: "Rows.buildBlock"),
    EdgeCase(
      "a literal",
      "struct Path: ExpressibleByStringLiteral { init(stringLiteral text: String) {} }\nfunc visit(_ path: Path) {}",
      code: "func start() { visit(\"home\") }", sure: "visit", possible: "Path.init"),
    EdgeCase(
      "a value that is called, and a subscript",
      "struct Mask { func callAsFunction(_ text: String) {}\n subscript(digit index: Int) -> Int { 0 } }",
      code: "func show(mask: Mask) { mask(\"1\"); _ = mask[digit: 1] }", sure: "Mask Mask.callAsFunction Mask.subscript"
    ),
    EdgeCase(
      "a dynamic member",
      """
      struct Card { var title = "" }
      @dynamicMemberLookup struct Draft<T> { subscript<V>(dynamicMember path: KeyPath<T, V>) -> V { fatalError() } }
      """, code: "func show(draft: Draft<Card>) { print(draft.title) }",
      sure: "Card Draft Card.title", possible: "Draft.subscript"),
    EdgeCase(
      "an overload that Codable calls",
      "extension KeyedDecodingContainer { func decode(_ type: Int.Type, forKey key: Key) {} }",
      code: "struct Card: Codable { let limit: Int }", sure: "", possible: "KeyedDecodingContainer.decode"),
    EdgeCase(
      "a member that a conformance gives",
      "protocol Masked {}\nextension Masked { func maskAll() {} }\nextension Int: Masked {}",
      code: "func hide(pin: Int) { pin.maskAll() }", sure: "Masked.maskAll", possible: "Int"),
  ])
  func isAnEdge(example: EdgeCase) { example.check() }
}
