import BankScreens
import DomainCard
import DomainMoney

struct CardsCoordinator: FeatureCoordinator {
  let repository: any CardRepository

  func scene(for route: CardsRoute) -> Scene {
    switch route {
    case .overview: Scene(CachedViewModel(repository.cards), CardsView.overview)
    case .order: order()
    case .detail(let id): detail(repository.cards.item(id))
    case .activate(let id): activate(repository.cards.item(id))
    case .newCode(let id): newCode(repository.cards.item(id))
    case .limits(let id): limits(repository.cards.item(id))
    case .pin(let id): pin(repository.cards.item(id))
    case .reportLost(let id): reportLost(repository.cards.item(id))
    }
  }

  private func order() -> Scene {
    let useCase = OrderCardUseCase(repository: repository)
    let model = FormViewModel(confirming: .constant(Nothing())) { _ in useCase.execute() }
    return Scene(model, CardFormsView.order)
  }

  private func detail(_ card: LiveQuery<Card>) -> Scene {
    let useCase = ToggleFreezeUseCase(repository: repository)
    return Scene(ActionViewModel(card, submit: useCase.execute), CardsView.detail)
  }

  private func newCode(_ card: LiveQuery<Card>) -> Scene {
    let useCase = MailActivationCodeUseCase(repository: repository)
    let model = FormViewModel(confirming: card, submit: useCase.execute)
    return Scene(model, CardFormsView.newCode)
  }

  private func activate(_ card: LiveQuery<Card>) -> Scene {
    let useCase = ActivateCardUseCase(repository: repository)
    let model = FormViewModel(useCase, .direct, given: card) { _, _ in "" }
    return Scene(model, CardFormsView.activate)
  }

  private func limits(_ card: LiveQuery<Card>) -> Scene {
    let useCase = SetLimitsUseCase(repository: repository)
    let model = FormViewModel(useCase, .direct, given: card) { card, context in
      LimitsDraft(
        perPayment: card.limits.perPayment.typed(context.locale),
        perDay: card.limits.perDay.typed(context.locale))
    }
    return Scene(model, CardFormsView.limits)
  }

  private func pin(_ card: LiveQuery<Card>) -> Scene {
    let useCase = ChangePINUseCase(repository: repository)
    let model = FormViewModel(useCase, .direct, given: card) { _, _ in PINDraft() }
    return Scene(model, CardFormsView.pin)
  }

  private func reportLost(_ card: LiveQuery<Card>) -> Scene {
    let useCase = ReportLostUseCase(repository: repository)
    let model = FormViewModel(confirming: card, submit: useCase.execute)
    return Scene(model, CardFormsView.reportLost)
  }
}
