import BankKernel
import DomainAccount
import DomainMoney
import DomainPayment
import TestKit
import Testing

@testable import FeatureRewards

@MainActor
private final class RecordingRepository: RewardsRepository {
  let balance: LiveQuery<Int> = .constant(0)
  let history: PagedQuery<PointEntry> = PagedQuery(status: .constant(())) { _, _, _ in Page([]) }
  let offers: LiveQuery<[Offer]> = .constant([])
  private(set) var activatedIDs: [String] = []
  private(set) var payouts: [Payout] = []

  func activate(_ offer: Offer) -> Submission<Nothing> {
    activatedIDs.append(offer.id)
    return .succeeding(with: Nothing())
  }

  func send(_ payout: Payout) -> Submission<PaymentReceipt> {
    payouts.append(payout)
    return .succeeding(with: PaymentReceipt(reference: "R1"))
  }
}

@MainActor
struct RewardsUseCaseTests {
  private let repository: RecordingRepository = RecordingRepository()
  private let source: RedemptionSource

  init() throws {
    let account = try Account.sample("checking", holding: "1")
    source = RedemptionSource(balance: 1250, accounts: [account])
  }

  @Test func theFormStartsWithAllThatCanBeRedeemed() throws {
    let useCase = RedeemUseCase(repository: repository)
    let draft = RedemptionDraft(from: source)
    let payout = try useCase.execute(draft, given: source, .sample).order
    #expect(payout.value == (try .sample("12.00")))
    #expect(repository.payouts.map(\.points) == [1200])
    #expect(repository.payouts.map(\.account.id) == ["checking"])
  }

  @Test(arguments: [
    ("400", RedemptionProblem.notAllowed(minimum: 500, step: 100)),
    ("550", .notAllowed(minimum: 500, step: 100)),
    ("1,300", .moreThanHeld(1250)),
  ])
  func pointsAreChecked(points: String, problem: RedemptionProblem) async {
    let draft = RedemptionDraft(points: points, account: "checking")
    let failure: FieldFailure<RedemptionDraft, RedemptionProblem>? =
      await RedeemUseCase(repository: repository).failure(draft, given: source)
    #expect(failure == FieldFailure(problem, at: \.points))
    #expect(repository.payouts.isEmpty)
  }

  @Test func pointsAreAWholeNumber() async {
    let draft = RedemptionDraft(points: "many", account: "checking")
    let useCase = RedeemUseCase(repository: repository)
    let expected = FieldFailure(AmountError.notANumber, at: \RedemptionDraft.points)
    #expect(await useCase.failure(draft, given: source) == expected)
  }

  private func offer(until day: Day) -> Offer {
    Offer(id: "o1", merchant: "Café", multiplier: 5, lastDay: day, isActive: false)
  }

  @Test func anOfferIsActivated() {
    let offer = offer(until: InputContext.sample.today)
    _ = ActivateOfferUseCase(repository: repository).execute(offer)
    #expect(repository.activatedIDs == ["o1"])
  }

  @Test func anOfferIsShownUntilItsLastDay() throws {
    let lastDay = try #require(Day(year: 2027, month: 1, day: 15))
    let dayAfter = try #require(Day(year: 2027, month: 1, day: 16))
    let overview = RewardsOverview(balance: 0, offers: [offer(until: lastDay)])
    #expect(overview.offers(validOn: lastDay).map(\.id) == ["o1"])
    #expect(overview.offers(validOn: dayAfter).isEmpty)
  }
}
