/// The outbox stores these ids, so one that has shipped never changes.
enum PaymentOperation: String {
  case pay = "payments.pay"
  case reschedule = "payments.reschedule"
  case unschedule = "payments.unschedule"
  case savePayee = "payments.save-payee"
  case removePayee = "payments.remove-payee"
}
