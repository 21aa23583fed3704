import BankKernel
import CoreBackend
import DomainAccount
import DomainMoney
import DomainPayment

struct BankRewardsRepository: RewardsRepository {
  static let feeds: [AnyFeed] = [balanceFeed.any, entryFeed.any, offerFeed.any]
  private static let balanceFeed: Feed<API.Points> = Feed("points", freshness: .minutes(5))
  private static let entryFeed: Feed<API.PointEntry> = Feed("point-entries", freshness: .minutes(15))
    .withPreview()
    .allowingUnreadableItems()
  private static let offerFeed: Feed<API.Offer> = Feed("offers", freshness: .minutes(60))

  let backend: Backend

  var balance: LiveQuery<Int> { backend.single(Self.balanceFeed).map(\.points) }

  var history: PagedQuery<PointEntry> {
    backend.paged(Self.entryFeed).map(PointEntry.init)
  }

  var offers: LiveQuery<[Offer]> {
    backend.list(Self.offerFeed).map { $0.map(Offer.init) }
  }

  func activate(_ offer: Offer) -> Submission<Nothing> {
    let path = ["offers", offer.id, "activation"]
    let label = OperationLabel(offer.merchant)
    let write = Write<Nothing>(RewardsOperation.activate, "PUT", path, label: label)
    return backend.submission(write.changing(Self.offerFeed.name))
  }

  func send(_ payout: Payout) -> Submission<PaymentReceipt> {
    let body = API.RedeemPointsRequest(points: payout.points, account: payout.account.id)
    let label = OperationLabel(payout.account.name, amount: payout.value)
    let write = Write<API.Receipt>(
      RewardsOperation.redeem, "POST", ["redemptions"],
      body: body,
      label: label)
    let declared = write.changing("accounts", Self.balanceFeed.name, Self.entryFeed.name)
    return backend.submission(declared).map { PaymentReceipt(reference: $0.reference) }
  }
}
