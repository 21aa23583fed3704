/// The outbox stores these ids, so one that has shipped never changes.
enum TransferOperation: String {
  case transfer = "transfers.transfer"
  case reschedule = "transfers.reschedule"
  case unschedule = "transfers.unschedule"
}
