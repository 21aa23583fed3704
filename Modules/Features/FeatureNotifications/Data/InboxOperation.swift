/// The outbox stores these ids, so one that has shipped never changes.
enum InboxOperation: String {
  case read = "notifications.read"
  case prefer = "notifications.prefer"
}
