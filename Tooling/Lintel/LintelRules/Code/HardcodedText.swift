import LintelManifest
import LintelSyntax

struct HardcodedText: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "hardcoded-text", activation: .optIn,
    summary: """
      A string literal with letters is the first argument of one of `settings.display_types`. \
      A key such as `cards.title` or `see-more` is not text, and previews do not count.
      """,
    reason: "Text in a view is never translated.", remedy: "Add it to the module's strings, and use it from there.",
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
  private static let labels: NameSet = [.absent, "verbatim", "title", "text", "label", "message"]

  func check(_ code: ModuleCode) -> [Hit] {
    let types = NameSet(code.settings.displayTypes.map { Name($0) })
    return code.facts.enumerated().flatMap { index, file in
      file.textArguments.filter {
        types.contains($0.callee.name) && !$0.isInPreview && Self.labels.contains($0.label)
          && Self.isWording(file.text(of: $0))
      }
      .map { code.hit(on: (index, $0.callee)) { "\($0) is given text that is not localized" } }
    }
  }

  private static func isWording(_ text: String) -> Bool {
    let words = text.split(whereSeparator: \.isWhitespace).filter { $0.contains(where: \.isLetter) }
    guard let first = words.first else { return false }
    let isKey =
      words.count == 1 && first.first?.isLowercase == true && first.split(whereSeparator: ".-_".contains).count > 1
    return !isKey
  }
}
