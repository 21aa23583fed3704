import BankScreens
import DomainAccount

struct SupportCoordinator: FeatureCoordinator {
  let repository: any SupportRepository
  let transactions: any TransactionProviding

  func scene(for route: SupportRoute) -> Scene {
    switch route {
    case .help: help()
    case .chat: chat()
    case .caseDetail(let id): caseDetail(id)
    case .dispute(let account, let transaction): dispute(transaction, in: account)
    }
  }

  private func help() -> Scene {
    let entries = ListHelpUseCase(repository: repository).execute()
    let model = PagedViewModel(entries, under: repository.cases) { entry, locale in
      entry.isShown(in: locale) ? entry.article.title + " " + entry.article.body : nil
    }
    return Scene(model, SupportView.help)
  }

  private func chat() -> Scene {
    let useCase = SendMessageUseCase(repository: repository)
    let model = FormViewModel(useCase, .inPlace, given: repository.messages) { _, _ in "" }
    return Scene(model, SupportView.chat)
  }

  private func caseDetail(_ id: String) -> Scene {
    let useCase = EscalateCaseUseCase(repository: repository)
    let model = ActionViewModel(repository.cases.item(id), submit: useCase.execute)
    return Scene(model, DisputeView.caseDetail)
  }

  private func dispute(_ transactionID: String, in account: String) -> Scene {
    let useCase = DisputeUseCase(repository: repository, account: account)
    let transaction = transactions.transaction(transactionID, of: account)
    let source = transaction.combined(with: repository.cases, DisputeSource.init)
    let model = FormViewModel(useCase, .reviewed, given: source) { _, _ in DisputeDraft() }
    return Scene(model, DisputeView.dispute)
  }
}
