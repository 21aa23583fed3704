import LintelManifest
import LintelSupport
import LintelSyntax

struct FloatMoney: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "float-money", activation: .optIn,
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

  private static let floats: NameSet = ["Double", "Float", "CGFloat", "Float16", "Float32", "Float64", "Float80"]

  func check(_ code: ModuleCode) -> [Hit] {
    let candidates = code.declarations { declaration, file in
      let isValue =
        declaration.kind == .parameter || declaration.kind == .function
        || (declaration.kind.isProperty && (declaration.isAtFileScope || file.container(of: declaration) != nil))
      return isValue && file.types(of: declaration).contains(where: Self.isFloat)
    }
    guard !candidates.isEmpty else { return [] }
    let money = code.settings.moneyWords.map(Self.words)
    let notMoney = code.settings.notMoney.map(Self.words)
    return candidates.compactMap { site in
      let names = [site.declaration.identifier, site.declaration.label].compactMap { $0.map(site.facts.spelling) }
      let wordLists = names.map(Self.words)
      guard let index = wordLists.firstIndex(where: { Self.has(oneOf: money, in: $0) }),
        !wordLists.contains(where: { Self.has(oneOf: notMoney, in: $0) }),
        let use = site.facts.types(of: site.declaration).first(where: Self.isFloat)
      else { return nil }
      let type = use.isFloatLiteral ? "Double" : site.facts.spelling(of: use.identifier)
      return site.hit(
        "\(names[index]) \(site.declaration.kind == .function ? "returns" : "holds") money as \(type)",
        symbol: names[index])
    }
  }

  private static func isFloat(_ use: TypeUse) -> Bool {
    !use.isWrapped && (use.isFloatLiteral || floats.contains(use.identifier.name))
  }

  private static func words(_ name: String) -> [String] { name.words.map(\.asciiLowercased) }

  /// Whether the words of a phrase, or their plurals, stand together in a name.
  private static func has(oneOf phrases: [[String]], in name: [String]) -> Bool {
    phrases.contains { phrase in
      !phrase.isEmpty && name.indices.contains { name[$0...].starts(with: phrase, by: isForm) }
    }
  }

  private static func isForm(_ word: String, of base: String) -> Bool {
    guard word.utf8.first == base.utf8.first else { return false }
    return word == base || word == base + "s" || word == base + "es"
      || (base.hasSuffix("y") && word == base.dropLast() + "ies")
  }
}
