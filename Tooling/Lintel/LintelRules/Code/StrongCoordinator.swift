import LintelSyntax

struct StrongCoordinator: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "strong-coordinator",
    activation: .optIn,
    summary: "A view model holds a `…Coordinator` or `…Coordinating` that is not `weak` or `unowned`.",
    reason:
      "The coordinator owns the view model, so the two keep each other alive, with the customer's data, after sign-out.",
    remedy: "Declare it 'weak var', or take a closure for each way out of the screen.",
    failing: [
      Example(
        """
        final class ListViewModel {
          var coordinator: CardsCoordinator? // fails
        }
        """)
    ],
    passing: [
      Example(
        """
        final class ListViewModel {
          private weak var coordinator: (any CardsCoordinating)?
        }
        """)
    ])

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let properties = code.viewModelProperties(holding: ["Coordinator", "Coordinating"])
    return properties.compactMap { property, owner, held in
      let isWeak = property.declaration.traits.contains(.isWeak)
      // A wrapper such as `Weak<Coordinator>` may be what makes it weak.
      guard !isWeak, !held.isWrapped else { return nil }
      return property.violation("\(owner) holds \(property.name) strongly")
    }
  }
}
