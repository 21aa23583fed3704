import Testing

/// `title` is a name of the SDK too, so it is sure only where the receiver's type has been inferred.
struct ReceiverTests {
  private static let types: String = """
    struct Card { var title = "" }
    struct Loan { var title = "" }
    enum Event { case paid(Card), lent(Loan) }
    struct Box<Item> { let item: Item }
    protocol Source { associatedtype Item; func load() -> Item }
    struct Cards: Source { func load() -> Card { Card() } }
    func fetch<S: Source>(_ source: S) -> S.Item { source.load() }
    struct Deck: RandomAccessCollection { subscript(index: Int) -> Card { Card() } }
    """

  @Test(arguments: [
    ("let cards: [Card]", "cards.map { $0.title }", "Card"),
    ("let cards: [Card]", "cards.sorted { a, b in a.title < b.title }.map(\\.title)", "Card"),
    ("let cards: [String: Card]", "for (_, card) in cards { print(card.title) }", "Card"),
    ("let cards: [String: Card]", "if let card = cards[\"a\"] { print(card.title) }", "Card"),
    ("let card: Card?", "card.map { $0.title }", "Card"),
    ("let any: Any", "(any as? Card)?.title", "Card"),
    ("let result: Result<Card, Error>", "if case .success(let card) = result { print(card.title) }", "Card"),
    (
      "let event: Event", "switch event { case let .paid(card): print(card.title); default: break }", "Event Event.paid"
    ),
    ("let box: Box<Card>", "box.item.title", "Box Box.item Card"),
    ("let box = Box(item: Card())", "box.item.title", "Box Box.item Card"),
    ("let cards: Cards", "fetch(cards).title", "Cards fetch"),
    ("let deck: Deck", "for card in deck { print(card.title) }", "Deck"),
    ("let pair: (card: Card, count: Int)", "print(pair.card.title, pair.0.title)", "Card"),
    ("let load: () async -> Card", "await load().title", "Card"),
    ("@Binding var card: Card", "$card.title", "Card"),
    ("let cards: [Card]", "ForEach(cards) { card in Text(card.title) }", "Card"),
  ])
  func theReceiverIsInferred(property: String, statement: String, named: String) {
    let code = "struct Screen {\n var loan: Loan\n \(property)\n func show() { \(statement) }\n}"
    EdgeCase(statement, Self.types, code: code, sure: "Loan Card.title " + named).check()
  }

  @Test(arguments: [
    ("extension [Loan]", "extension [Card]", "[Card]"),
    ("extension Array where Element == Loan", "extension Array where Element == Card", "[Card]"),
    ("extension Cell<Loan>", "typealias CardCell = Cell<Card>\nextension CardCell", "CardCell"),
  ])
  func anExtensionForOtherArgumentsIsNotMeant(other: String, meant: String, type: String) {
    let declarations = "struct Loan {}\n\(other) { var total: Int { 0 } }"
    let code = "struct Card {}\n\(meant) { var total: Int { 1 } }\nfunc sum(cards: \(type)) -> Int { cards.total }"
    EdgeCase(other, declarations, code: code, sure: "").check()
  }

  @Test(arguments: [
    EdgeCase(
      "a member of an extension, on a literal", "extension String { var maskedPAN: String { \"\" } }",
      code: "let shown = \"1\".maskedPAN", sure: "String.maskedPAN"),
    EdgeCase(
      "naming a type needs none of its other members",
      "extension String: Identifiable { var id: String { self } }\nextension String { var maskedPAN: Int { 0 } }",
      code: "let name: String = \"\"", sure: ""),
    EdgeCase(
      "a member of the SDK", "struct Card { var title = \"\" }\nextension UIView { var height: Int { 0 } }",
      code: "func show(card: Card, button: UIButton, rect: CGRect) { print(button.title, rect.height) }", sure: "Card"),
    EdgeCase(
      "an unknown receiver may be any type that the file reaches",
      "struct Card { var title = \"\"; var maskedPAN = \"\" }\nstruct Loan { var title = \"\" }",
      code: "func show(card: Card) { print(wrap(card).title, wrap(card).maskedPAN) }",
      sure: "Card Card.maskedPAN", possible: "Card.title"),
    EdgeCase(
      "an extension of a superclass of the SDK", "extension UIViewController { func showAlert() {} }",
      code: "class A: UITableViewController { func tap() { showAlert() } }", sure: "UIViewController.showAlert"),
    EdgeCase(
      "an overload of a modifier",
      "enum Gap { case wide }\nextension View { func padding(_ gap: Gap) -> Self { self } }",
      code: "struct A: View { var body: some View { Text(\"\").padding(8).padding(.horizontal) } }", sure: ""),
    EdgeCase(
      "a static word that another type of the SDK may have", "extension UTType { static let flac = UTType() }",
      code: "func export(session: ExportSession) { session.fileType = .flac }", sure: "", possible: "UTType.flac"),
    EdgeCase(
      "the labels of an initializer", "extension UIColor { convenience init(hexCode: Int) {} }",
      code: "let colors = [UIColor(hexCode: 1), UIColor(white: 1, alpha: 1)]", sure: "UIColor.init"),
  ])
  func onlyWhatCanBeMeantIsAnEdge(example: EdgeCase) { example.check() }
}
