import LintelManifest
import LintelSyntax

struct HardcodedText: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "hardcoded-text",
    activation: .optIn,
    summary: """
      A string literal with letters is the first argument of one of `settings.display_types`. \
      A key such as `cards.title` or `see-more` is not text, and previews do not count.
      """,
    reason: "Text in a view is never translated.",
    remedy: "Add it to the module's strings, and use it from there.",
    failing: [
      Example(
        """
        let title = Text("Your cards") // fails
        let count = Text("\\(cards.count) cards") // fails
        """)
    ],
    passing: [
      Example(
        """
        let title = Text(strings.title)
        let digits = Text("•••• \\(card.lastFour)")
        let key = Text("cards.title")
        """
      )
    ])

  /// Under other labels, such as `id:` or `systemImage:`, a literal is a name and not text.
  private static let labels: NameSet = [
    .absent, "verbatim", "title", "text", "label", "message",
  ]

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let types = NameSet(code.settings.displayTypes.map { Name($0) })
    return code.occurrences(of: types).compactMap { use in
      guard use.node.flag, let argument = use.call.flatMap(use.navigator.firstTextArgument),
        Self.labels.contains(argument.label),
        Self.isDisplayText(argument.text),
        !use.navigator.isInPreview(use.index)
      else { return nil }
      return use.violation { "\($0) is given text that is not localized" }
    }
  }

  /// Whether a literal has letters and is not a localization key such as `cards.title`.
  private static func isDisplayText(_ text: String) -> Bool {
    let pieces = text.split(whereSeparator: \.isWhitespace)
    let words = pieces.filter { $0.contains(where: \.isLetter) }
    guard let word = words.first else { return false }
    guard words.count == 1, word.first?.isLowercase == true else { return true }
    let isKey = word.split(whereSeparator: ".-_".contains).count > 1
    return !isKey
  }
}
