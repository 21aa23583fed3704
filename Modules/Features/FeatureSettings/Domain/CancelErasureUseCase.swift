import BankKernel

/// Takes back a request for erasure before the bank has carried it out.
@MainActor
struct CancelErasureUseCase {
  let repository: any SettingsRepository

  func execute() -> Submission<Nothing> {
    repository.cancelErasure()
  }
}
