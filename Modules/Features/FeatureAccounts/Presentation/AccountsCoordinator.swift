import DomainAccount
import DomainMoney
import FeatureKit
import SharedKernel

@MainActor
struct AccountsCoordinator {
  let repository: any AccountRepository
  let exporter: any Exporting

  var routes: [Route] {
    [
      Route("accounts") { _ in Scene(CachedViewModel(repository.accounts), AccountsView.overview) },
      Route("accounts/:id") { path in
        let model = PagedViewModel(repository.history(of: path["id"]), under: repository.accounts.item(path["id"])) {
          item, _ in
          """
          \(item.counterparty) \(item.note ?? "") \(item.amount.decimalString) \
          \(item.amount.decimalString.replacing(".", with: ",")) \(item.day) \(item.reference)
          """
        }
        return Scene(model, HistoryView.history)
      },
      Route("accounts/:id/transactions/:transaction") { path in
        let both = repository.accounts.item(path["id"]).combined(
          with: repository.transaction(path["transaction"], of: path["id"])
        ) { ($0, $1) }
        return Scene(CachedViewModel(both), HistoryView.receipt)
      },
      Route("accounts/:id/nickname") { path in
        let model = FormViewModel(
          RenameAccountUseCase(repository: repository), .direct, given: repository.accounts.item(path["id"])
        ) { account, _ in account.nickname ?? "" }
        return Scene(model, AccountsView.rename)
      },
      Route("accounts/:id/statement") { path in
        let rules = ExportStatementUseCase(repository: repository, exporter: exporter)
        return Scene(
          FormViewModel(rules, .direct, given: repository.accounts.item(path["id"])) { _, _ in StatementDraft() },
          AccountsView.statement)
      },
    ]
  }

  func tile() -> Scene { Scene(CachedViewModel(repository.accounts), AccountsView.total) }
}
