import BankKernel
import DomainPayment

@MainActor
protocol RewardsRepository: Sendable {
  /// The points that the customer holds.
  var balance: LiveQuery<Int> { get }
  var history: PagedQuery<PointEntry> { get }
  var offers: LiveQuery<[Offer]> { get }
  func activate(_ offer: Offer) -> Submission<Nothing>
  func send(_ payout: Payout) -> Submission<PaymentReceipt>
}
