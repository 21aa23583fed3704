struct LoanApplicationDraft {
  var account: String
  var amount: String = ""
  var months: String = ""
  var income: String = ""
}
