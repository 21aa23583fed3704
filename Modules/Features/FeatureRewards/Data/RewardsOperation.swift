/// The outbox stores these ids, so one that has shipped never changes.
enum RewardsOperation: String {
  case redeem = "rewards.redeem"
  case activate = "rewards.activate"
}
