import LintelSyntax

struct ViewModelCoupling: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "view-model-coupling", activation: .optIn,
    summary: "A view model holds another view model in a stored property.",
    reason: "Two screens then share one lifetime and one state, and neither can be tested alone.",
    remedy: "Let a coordinator create each one, and share state through a use case or repository.",
    failing: [
      Example(
        "final class ListViewModel {\n  let detail: DetailViewModel? // fails\n  let filter = FilterViewModel() // fails\n}"
      )
    ],
    passing: [
      Example(
        "final class ListViewModel {\n  var mode: DetailViewModel.Mode\n  let makeDetail: (Card) -> DetailViewModel\n}")
    ])

  func check(_ code: ModuleCode) -> [Hit] {
    code.viewModelProperties(holding: ["ViewModel"]).map { property, owner, held in
      let other = property.facts.spelling(of: held.identifier)
      return property.hit("\(owner) holds \(other) in \(property.name)", symbol: other)
    }
  }
}
