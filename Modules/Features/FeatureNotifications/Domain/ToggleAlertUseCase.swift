import Foundation
import SharedKernel

/// The last choice wins. One that is made while seeing an earlier one is the later, whatever this device's clock says.
@MainActor
struct ToggleAlertUseCase {
  let repository: any InboxRepository

  func execute(_ preference: AlertPreference, at now: Date) -> Submission<Nothing> {
    repository.set(preference.id, isOn: !preference.isOn, at: max(now, preference.changedAt))
  }
}
