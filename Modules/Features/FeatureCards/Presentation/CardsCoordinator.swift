import DomainCard
import DomainMoney
import FeatureKit
import SharedKernel

@MainActor
struct CardsCoordinator {
  let repository: any CardRepository

  var routes: [Route] {
    [
      Route("cards") { _ in Scene(CachedViewModel(repository.cards), CardsView.overview) },
      Route("cards/:id") { Scene(ActionViewModel(card($0), submit: repository.toggleFreeze), CardsView.detail) },
      Route("cards/:id/activate") {
        Scene(
          FormViewModel(ActivateCardUseCase(repository: repository), .direct, given: card($0)) { _, _ in "" },
          CardsView.activate)
      },
      Route("cards/:id/limits") { path in
        let model = FormViewModel(SetLimitsUseCase(repository: repository), .direct, given: card(path)) {
          card, context in
          LimitsDraft(
            perPayment: card.limits.perPayment.typed(context.locale), perDay: card.limits.perDay.typed(context.locale))
        }
        return Scene(model, CardsView.limits)
      },
      Route("cards/:id/pin") {
        Scene(
          FormViewModel(ChangePINUseCase(repository: repository), .direct, given: card($0)) { _, _ in PINDraft() },
          CardsView.pin)
      },
      Route("cards/:id/lost") {
        Scene(FormViewModel(confirming: card($0), submit: repository.reportLost), CardsView.loss)
      },
    ]
  }

  private func card(_ path: Route.Parameters) -> LiveQuery<Card> { repository.cards.item(path["id"]) }
}
