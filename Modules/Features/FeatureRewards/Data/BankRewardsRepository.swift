import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment
import SharedKernel

enum RewardsOperation: String {
  case redeem = "rewards.redeem"
  case activate = "rewards.activate"
}

struct BankRewardsRepository: RewardsRepository {
  private struct Balance: Decodable {
    let points: Int
  }

  private struct Request: Encodable {
    let points: Int
    let account: String
  }

  static let feeds: [AnyFeed] = [balanceFeed.any, entryFeed.any, offerFeed.any]
  private static let balanceFeed: Feed<Balance> = Feed("points", freshness: .minutes(5))
  private static let entryFeed: Feed<PointEntry> = Feed("point-entries", freshness: .minutes(15))
  private static let offerFeed: Feed<Offer> = Feed("offers", freshness: .minutes(60))

  let backend: Backend

  var balance: LiveQuery<Int> { backend.single(Self.balanceFeed).map(\.points) }
  var history: PagedQuery<PointEntry> { backend.paged(Self.entryFeed) }
  var offers: LiveQuery<[Offer]> { backend.list(Self.offerFeed) }

  func activate(_ offer: Offer) -> Submission<Nothing> {
    backend.submission(
      Write(
        RewardsOperation.activate, "PUT", ["offers", offer.id, "activation"], label: OperationLabel(offer.merchant)))
  }

  func send(_ payout: Payout) -> Submission<PaymentReceipt> {
    backend.submission(
      Write(
        RewardsOperation.redeem, "POST", ["redemptions"],
        body: Request(points: payout.points, account: payout.account.id),
        label: OperationLabel(payout.account.name, amount: payout.value)))
  }
}
