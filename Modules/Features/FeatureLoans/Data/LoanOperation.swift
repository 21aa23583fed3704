/// The outbox stores these ids, so one that has shipped never changes.
enum LoanOperation: String {
  case repay = "loans.repay"
  case apply = "loans.apply"
  case accept = "loans.accept"
}
