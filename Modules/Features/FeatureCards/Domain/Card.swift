import BankKernel
import DomainCard

/// A payment card. Its whole number is never on the device.
struct Card: SelfRedacting, Identifiable {
  enum Status: String {
    case inactive, active, frozen, lost, unknown
  }

  let id: String
  let name: String
  let lastDigits: String
  let expires: Day
  var status: Status
  let limits: CardLimits
  var limitsVersion: EntityTag?
  /// False while the status is only what the customer has asked for.
  var isConfirmed: Bool = true

  /// Whether it can be frozen or unfrozen, and its limits and PIN changed.
  var hasControls: Bool { status == .active || status == .frozen }
}
