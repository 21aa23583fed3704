import BankKernel

/// Ends a device's session at the bank, so that it must sign in again.
@MainActor
struct RevokeDeviceUseCase {
  let repository: any SettingsRepository

  func execute(_ device: Device) -> Submission<Nothing> {
    repository.revoke(device)
  }
}
