import DomainAccount
import DomainPayment
import FeatureKit
import SharedKernel

typealias PaymentsViewModel = ActionViewModel<
  (payees: [Payee], bills: [Bill], scheduled: [ScheduledPayment]), ScheduledPayment
>

@MainActor
struct PaymentsCoordinator {
  let repository: any PaymentRepository
  let accounts: any AccountProviding

  var routes: [Route] {
    [
      Route("payments") { _ in
        let all = repository.payees.combined(with: openBills) { ($0, $1) }.combined(with: repository.scheduled) {
          (payees: $0.0, bills: $0.1, scheduled: $1)
        }
        return Scene(
          PaymentsViewModel(all, isEmpty: { $0.payees.isEmpty }, submit: repository.cancel), PaymentsView.overview)
      },
      Route("payments/new") { _ in pay(nil) },
      Route("payments/bills/:id") { path in
        let source = parties.combined(with: repository.bills.item(path["id"])) {
          (accounts: $0.accounts, payees: $0.payees, bill: $1)
        }
        return Scene(
          FormViewModel(PayBillUseCase(repository: repository), .reviewed, given: source) { source, _ in
            source.accounts.first?.id ?? ""
          }, PaymentsView.bill)
      },
      Route("payments/payees/new") { _ in edit(nil) },
      Route("payments/payees/:id") { Scene(CachedViewModel(repository.payees.item($0["id"])), PayeeView.detail) },
      Route("payments/payees/:id/pay") { pay($0["id"]) },
      Route("payments/payees/:id/edit") { edit($0["id"]) },
      Route("payments/payees/:id/remove") {
        Scene(FormViewModel(confirming: repository.payees.item($0["id"]), submit: repository.remove), PayeeView.remove)
      },
    ]
  }

  func tile() -> Scene { Scene(CachedViewModel(openBills), PaymentsView.billsDue) }

  private var openBills: LiveQuery<[Bill]> { repository.bills.map { $0.filter { !$0.isPaid } } }

  private var parties: LiveQuery<(accounts: [Account], payees: [Payee])> {
    accounts.accounts.combined(with: repository.payees) { ($0, $1) }
  }

  private func pay(_ payee: String?) -> Scene {
    let model = FormViewModel(PayUseCase(repository: repository), .reviewed, given: parties) { source, _ in
      PaymentDraft(from: source.accounts.first?.id ?? "", payee: payee ?? source.payees.first?.id ?? "")
    }
    return Scene(model, PaymentsView.pay)
  }

  private func edit(_ id: String?) -> Scene {
    let model = FormViewModel(SavePayeeUseCase(repository: repository, id: id), .reviewed, given: repository.payees) {
      payees, _ in PayeeDraft(payees.first { $0.id == id })
    }
    return Scene(model, PayeeView.edit)
  }
}
