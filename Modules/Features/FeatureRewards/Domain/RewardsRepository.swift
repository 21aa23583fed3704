import DomainPayment
import SharedKernel

struct PointEntry: Decodable {
  let day: Day
  /// Nil for a redemption.
  let merchant: String?
  let points: Int
}

struct Offer: Decodable, Identifiable {
  let id: String
  let merchant: String
  let multiplier: Int
  let lastDay: Day
  let isActive: Bool
}

@MainActor
protocol RewardsRepository: Sendable {
  var balance: LiveQuery<Int> { get }
  var history: PagedQuery<PointEntry> { get }
  var offers: LiveQuery<[Offer]> { get }
  func activate(_ offer: Offer) -> Submission<Nothing>
  func send(_ payout: Payout) -> Submission<PaymentReceipt>
}
