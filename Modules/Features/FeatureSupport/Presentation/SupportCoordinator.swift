import DomainAccount
import FeatureKit
import SharedKernel

@MainActor
struct SupportCoordinator {
  let repository: any SupportRepository
  let transactions: any TransactionProviding

  var routes: [Route] {
    [
      Route("support") { _ in
        let model = PagedViewModel(repository.help, under: repository.cases) { article, locale in
          article.language == locale.language.rawValue ? article.title + " " + article.body : nil
        }
        return Scene(model, SupportView.help)
      },
      Route("support/chat") { _ in
        Scene(
          FormViewModel(SendMessageUseCase(repository: repository), .inPlace, given: repository.messages) { _, _ in ""
          }, SupportView.chat)
      },
      Route("support/cases/:id") {
        Scene(ActionViewModel(repository.cases.item($0["id"]), submit: repository.escalate), SupportView.follow)
      },
      Route("support/disputes/:account/:transaction") { path in
        let source = transactions.transaction(path["transaction"], of: path["account"]).combined(with: repository.cases)
        { (transaction: $0, cases: $1) }
        return Scene(
          FormViewModel(DisputeUseCase(repository: repository, account: path["account"]), .reviewed, given: source) {
            _, _ in DisputeDraft()
          }, SupportView.dispute)
      },
    ]
  }
}
