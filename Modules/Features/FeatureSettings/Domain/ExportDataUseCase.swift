import BankKernel

/// Saves everything that the bank holds about the customer in a file.
@MainActor
struct ExportDataUseCase {
  let repository: any SettingsRepository

  /// The receipt says where the file was saved.
  func execute() -> Submission<String> {
    repository.exportData()
  }
}
