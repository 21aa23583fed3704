import BankScreens
import DomainPayment

/// What the first screen shows.
struct PaymentsOverview {
  let payees: [Payee]
  let openBills: [Bill]
  let scheduled: [ScheduledPayment]
}

/// Its one action cancels a scheduled payment.
typealias PaymentsViewModel = ActionViewModel<PaymentsOverview, ScheduledPayment>
