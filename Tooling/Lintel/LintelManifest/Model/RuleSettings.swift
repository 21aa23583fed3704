import LintelSupport

/// What the opt-in rules look for.
package struct RuleSettings: Sendable {
  package var moneyWords: [String] = ["amount", "balance", "fee", "price", "rate"]
  package var notMoney: [String] = []
  package var viewModelLines: Int = 200
  package var displayTypes: [String] = [
    "Text", "Label", "Button", "Toggle", "TextField", "SecureField", "Picker",
    "Section", "Link", "NavigationLink", "Menu",
  ]

  init(_ node: Node?) throws {
    guard let node else { return }
    let fields = try Record.settings.read(node)
    moneyWords = try fields.optionalTexts("money_words") ?? moneyWords
    notMoney = try fields.optionalTexts("not_money") ?? notMoney
    displayTypes = try fields.optionalTexts("display_types") ?? displayTypes
    if let lines = fields["view_model_lines"] {
      viewModelLines = try lines.number("'view_model_lines'")
    }
  }
}
