/// The outbox stores these ids, so one that has shipped never changes.
enum SupportOperation: String {
  case message = "support.message"
  case dispute = "support.dispute"
  case escalate = "support.escalate"
}
