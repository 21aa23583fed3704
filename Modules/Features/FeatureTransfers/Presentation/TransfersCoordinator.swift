import DomainAccount
import DomainPayment
import FeatureKit
import SharedKernel

typealias TransfersViewModel = ActionViewModel<
  (scheduled: [ScheduledPayment], pending: [PendingOperation]), TransfersIntent
>

enum TransfersIntent {
  case unschedule(ScheduledPayment)
  case pending(PendingIntent)
}

@MainActor
struct TransfersCoordinator {
  let repository: any TransferRepository
  let accounts: any AccountProviding
  let operations: any PendingOperations

  var routes: [Route] {
    [
      Route("transfers") { _ in Scene(overview(), TransfersView.overview) },
      Route("transfers/new") { _ in
        let model = FormViewModel(TransferUseCase(repository: repository), .reviewed, given: accounts.accounts) {
          accounts, _ in TransferDraft(among: accounts)
        }
        return Scene(model, TransfersView.transfer)
      },
    ]
  }

  private func overview() -> TransfersViewModel {
    let both = repository.scheduled.combined(with: operations.pending) { (scheduled: $0, pending: $1) }
    let isEmpty = { (scheduled: [ScheduledPayment], pending: [PendingOperation]) in scheduled.isEmpty && pending.isEmpty
    }
    return ActionViewModel(both, isEmpty: isEmpty) { intent in
      switch intent {
      case .unschedule(let transfer): repository.cancel(transfer)
      case .pending(let intent): intent.submission(to: operations)
      }
    }
  }
}
