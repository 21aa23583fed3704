import BankKernel

/// Points that were earned or redeemed.
struct PointEntry {
  let day: Day
  /// Nil for a redemption.
  let merchant: String?
  let points: Int
}
