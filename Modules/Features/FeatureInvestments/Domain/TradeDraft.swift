struct TradeDraft {
  var account: String
  var units: String = ""
}
