/// The outbox stores these ids, so one that has shipped never changes.
enum InvestmentOperation: String {
  case trade = "investments.trade"
}
