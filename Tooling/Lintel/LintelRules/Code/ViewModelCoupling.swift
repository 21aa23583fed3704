import LintelSyntax

struct ViewModelCoupling: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "view-model-coupling",
    activation: .optIn,
    summary: "A view model holds another view model in a stored property.",
    reason: "Two screens then share one lifetime and one state, and neither can be tested alone.",
    remedy: "Let a coordinator create each one, and share state through a use case or repository.",
    failing: [
      Example(
        """
        final class ListViewModel {
          let detail: DetailViewModel? // fails
          let filter = FilterViewModel() // fails
        }
        """
      )
    ],
    passing: [
      Example(
        """
        final class ListViewModel {
          var mode: DetailViewModel.Mode
          let makeDetail: (Card) -> DetailViewModel
        }
        """)
    ])

  func check(_ code: ModuleCode) -> [CodeViolation] {
    code.viewModelProperties(holding: ["ViewModel"]).map { property, owner, held in
      let other = property.tree.spelling(at: held.node.offset)
      let message = "\(owner) holds \(other) in \(property.name)"
      return property.violation(message, symbol: other)
    }
  }
}
