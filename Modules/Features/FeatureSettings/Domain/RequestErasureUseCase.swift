import BankKernel

/// Asks the bank to erase the customer's data.
@MainActor
struct RequestErasureUseCase {
  let repository: any SettingsRepository

  func execute() -> Submission<Nothing> {
    repository.requestErasure()
  }
}
