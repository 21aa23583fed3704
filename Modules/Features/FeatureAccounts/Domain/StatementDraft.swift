/// The first and last day of a statement, as they are typed. An empty one leaves that end open.
struct StatementDraft {
  var from: String = ""
  var to: String = ""
}
