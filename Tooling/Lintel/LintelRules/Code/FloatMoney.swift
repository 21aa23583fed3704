import LintelManifest
import LintelSupport
import LintelSyntax

struct FloatMoney: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "float-money",
    activation: .optIn,
    summary: """
      A property, parameter or return value whose name has the word amount, balance, fee, price or rate is a `Double`, \
      `Float` or `CGFloat`: declared, optional, in a collection, or inferred from a literal.
      """,
    reason: "Binary floating point cannot hold 0.10, so sums drift by cents.",
    remedy:
      "Use whole minor units for money, and Decimal for rates. If it is no money, list it under settings.not_money.",
    failing: [
      Example(
        """
        struct Quote {
          let fees: [Double] // fails
          var interestRate = 0.05 // fails
          func pay(of amount: Float?) {} // fails
          func totalPrice() -> Double { 0 } // fails
        }
        """)
    ],
    passing: [
      Example(
        """
        struct Quote {
          let price: Decimal
          let generate: Double
          let onRate: (Double) -> Void
        }
        """)
    ])

  private static let floats: NameSet = [
    "Double", "Float", "CGFloat", "Float16", "Float32", "Float64", "Float80",
  ]

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let candidates = code.declarations { declaration, file in
      guard Self.isChecked(declaration, in: file) else { return false }
      return file.types(of: declaration).contains(where: Self.isFloat)
    }
    guard !candidates.isEmpty else { return [] }
    let money = code.settings.moneyWords.map(Self.words)
    let notMoney = code.settings.notMoney.map(Self.words)
    return candidates.compactMap { site in
      let declaration = site.declaration
      let identifiers = [declaration.identifier, declaration.label]
      let names = identifiers.compactMap { $0.map(site.facts.spelling) }
      let wordLists = names.map(Self.words)
      let moneyIndex = wordLists.firstIndex { Self.has(oneOf: money, in: $0) }
      guard let moneyIndex,
        !wordLists.contains(where: { Self.has(oneOf: notMoney, in: $0) }),
        let use = site.facts.types(of: declaration).first(where: Self.isFloat)
      else { return nil }
      let name = names[moneyIndex]
      let verb = declaration.kind == .function ? "returns" : "holds"
      let type = use.isFloatLiteral ? "Double" : site.facts.spelling(of: use.identifier)
      return site.violation("\(name) \(verb) money as \(type)", symbol: name)
    }
  }

  /// Parameters, functions and properties are checked. Local variables are not.
  @inline(__always)
  private static func isChecked(
    _ declaration: Declaration, in file: FileFacts
  ) -> Bool {
    let kind = declaration.kind
    if kind == .parameter || kind == .function { return true }
    guard kind.isProperty else { return false }
    return declaration.isAtFileScope || file.container(of: declaration) != nil
  }

  private static func isFloat(_ use: TypeUse) -> Bool {
    !use.isWrapped && (use.isFloatLiteral || floats.contains(use.identifier.name))
  }

  private static func words(_ name: String) -> [String] {
    name.words.map(\.asciiLowercased)
  }

  /// Whether a name contains all the words of one of the phrases in a row, each in the singular or the plural.
  private static func has(oneOf phrases: [[String]], in name: [String]) -> Bool {
    phrases.contains { phrase in
      guard !phrase.isEmpty else { return false }
      return name.indices.contains { start in
        name[start...].starts(with: phrase, by: isSingularOrPlural)
      }
    }
  }

  private static func isSingularOrPlural(_ word: String, of base: String) -> Bool {
    guard word.utf8.first == base.utf8.first else { return false }
    if word == base || word == base + "s" || word == base + "es" { return true }
    return base.hasSuffix("y") && word == base.dropLast() + "ies"
  }
}
