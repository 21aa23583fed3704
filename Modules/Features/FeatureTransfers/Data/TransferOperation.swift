/// The outbox stores these ids, so one that has shipped never changes.
enum TransferOperation: String {
  case transfer = "transfers.transfer"
  case unschedule = "transfers.unschedule"
}
