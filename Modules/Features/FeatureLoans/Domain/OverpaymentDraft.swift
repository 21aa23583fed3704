struct OverpaymentDraft {
  var from: String
  var amount: String = ""
}
