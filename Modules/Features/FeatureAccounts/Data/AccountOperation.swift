/// The outbox stores these ids, so one that has shipped never changes.
enum AccountOperation: String {
  case rename = "accounts.rename"
}
