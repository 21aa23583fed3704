import BankKernel
import Foundation

/// A press on a preference's switch.
struct AlertToggle {
  let preference: AlertPreference
  let pressedAt: Date
}

/// Switches a topic on or off. The bank keeps the latest choice from any device.
@MainActor
struct ToggleAlertUseCase {
  let repository: any InboxRepository

  func execute(_ toggle: AlertToggle) -> Submission<Nothing> {
    let current = toggle.preference
    // This device's clock may be behind, but the new choice is still later than the one that the customer saw.
    let changedAt = max(toggle.pressedAt, current.changedAt)
    return repository.save(AlertPreference(id: current.id, isOn: !current.isOn, changedAt: changedAt))
  }
}
