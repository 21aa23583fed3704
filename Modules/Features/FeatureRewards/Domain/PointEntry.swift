import BankKernel

/// Points that were earned, redeemed, or taken back after a refund.
struct PointEntry {
  let day: Day
  /// Nil for a redemption.
  let merchant: String?
  let points: Int
}
