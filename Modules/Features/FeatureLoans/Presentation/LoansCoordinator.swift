import DomainAccount
import FeatureKit
import SharedKernel

@MainActor
struct LoansCoordinator {
  let repository: any LoanRepository
  let accounts: any AccountProviding

  var routes: [Route] {
    [
      Route("loans") { _ in
        let both = repository.loans.combined(with: repository.decisions) { ($0, $1) }
        return Scene(CachedViewModel(both) { $0.isEmpty && $1.isEmpty }, LoansView.overview)
      },
      Route("loans/apply") { _ in
        let source = repository.offer.combined(with: accounts.accounts) { (offer: $0, accounts: $1) }
        let model = FormViewModel(ApplyForLoanUseCase(repository: repository), .reviewed, given: source) { source, _ in
          ApplicationDraft(account: source.accounts.first?.id ?? "")
        }
        return Scene(model, LoanFormsView.apply)
      },
      Route("loans/:id") { Scene(CachedViewModel(repository.loans.item($0["id"])), LoansView.detail) },
      Route("loans/:id/schedule") { Scene(CachedViewModel(repository.loans.item($0["id"])), LoansView.schedule) },
      Route("loans/:id/repay") { path in
        let source = repository.loans.item(path["id"]).combined(with: accounts.accounts) { (loan: $0, accounts: $1) }
        return Scene(
          FormViewModel(OverpayUseCase(repository: repository), .reviewed, given: source) { source, _ in
            OverpaymentDraft(from: source.loan.account)
          }, LoanFormsView.overpay)
      },
    ]
  }
}
