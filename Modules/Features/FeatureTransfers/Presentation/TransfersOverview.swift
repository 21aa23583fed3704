import BankScreens
import DomainPayment

/// What the first screen shows.
struct TransfersOverview {
  enum Intent {
    case unschedule(ScheduledPayment)
    case pending(PendingIntent)
  }

  let scheduled: [ScheduledPayment]
  let pending: [PendingOperation]

  var isEmpty: Bool { scheduled.isEmpty && pending.isEmpty }
}

typealias TransfersViewModel = ActionViewModel<TransfersOverview, TransfersOverview.Intent>
