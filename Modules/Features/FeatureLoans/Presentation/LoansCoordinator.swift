import BankScreens
import DomainAccount

struct LoansCoordinator: FeatureCoordinator {
  let repository: any LoanRepository
  let accounts: any AccountProviding

  func scene(for route: LoansRoute) -> Scene {
    switch route {
    case .overview: overview()
    case .apply: apply()
    case .agreement(let id): agreement(id)
    case .detail(let id): Scene(CachedViewModel(repository.loans.item(id)), LoansView.detail)
    case .schedule(let id): Scene(CachedViewModel(repository.loans.item(id)), LoansView.schedule)
    case .repay(let id): overpay(id)
    }
  }

  private func overview() -> Scene {
    let query = repository.loans.combined(with: repository.decisions, LoansOverview.init)
    return Scene(CachedViewModel(query, isEmpty: \.isEmpty), LoansView.overview)
  }

  private func apply() -> Scene {
    let useCase = ApplyForLoanUseCase(repository: repository)
    let source = repository.offer.combined(with: accounts.accounts, ApplyForLoanUseCase.Source.init)
    let model = FormViewModel(useCase, .reviewed, given: source) { source, _ in
      LoanApplicationDraft(account: source.accounts.first?.id ?? "")
    }
    let acceptance = AcceptAgreementUseCase(repository: repository)
    return Scene(model) { (view: LoanFormsView) in
      { model in view.apply(model, accept: acceptance.execute) }
    }
  }

  private func agreement(_ id: String) -> Scene {
    let useCase = AcceptAgreementUseCase(repository: repository)
    let agreements = repository.decisions.map { $0.compactMap(\.agreement) }
    let model = FormViewModel(confirming: agreements.item(id), submit: useCase.execute)
    return Scene(model, AgreementView.acceptance)
  }

  private func overpay(_ id: String) -> Scene {
    let useCase = OverpayUseCase(repository: repository)
    let source = repository.loans.item(id).combined(with: accounts.accounts, OverpayUseCase.Source.init)
    let model = FormViewModel(useCase, .reviewed, given: source) { source, _ in
      OverpaymentDraft(from: source.loan.account)
    }
    return Scene(model, LoanFormsView.overpay)
  }
}
