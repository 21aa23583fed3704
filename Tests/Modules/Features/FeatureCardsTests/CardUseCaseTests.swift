import BankKernel
import DomainCard
import DomainMoney
import Foundation
import TestKit
import Testing

@testable import FeatureCards

@MainActor
private final class RecordingRepository: CardRepository {
  enum Request: Equatable {
    case order
    case activate(Secret)
    case freeze(Bool)
    case limits(CardLimits)
    case pin(Secret)
    case reportLost(id: String)
  }

  let cards: LiveQuery<[Card]> = .constant([])
  private(set) var requests: [Request] = []

  func order() -> Submission<Nothing> { record(.order) }
  func activate(_ card: Card, code: Secret) -> Submission<Nothing> { record(.activate(code)) }
  func setFrozen(_ isFrozen: Bool, for card: Card) -> Submission<Nothing> { record(.freeze(isFrozen)) }
  func setLimits(_ limits: CardLimits, for card: Card) -> Submission<Nothing> { record(.limits(limits)) }
  func setPIN(_ pin: Secret, for card: Card) -> Submission<Nothing> { record(.pin(pin)) }
  func reportLost(_ card: Card) -> Submission<Nothing> { record(.reportLost(id: card.id)) }

  private func record(_ request: Request) -> Submission<Nothing> {
    requests.append(request)
    return .succeeding(with: Nothing())
  }
}

private func limits(perPayment: String, perDay: String) throws -> CardLimits {
  CardLimits(perPayment: try .sample(perPayment), perDay: try .sample(perDay))
}

@MainActor
struct CardUseCaseTests {
  private let repository: RecordingRepository = RecordingRepository()
  private let card: Card

  init() throws {
    card = Card(
      id: "card-1", name: "Debit", lastDigits: "4242", expires: InputContext.sample.today, status: .active,
      limits: try limits(perPayment: "500", perDay: "1000"))
  }

  @Test func activationTakesSixDigits() async throws {
    let useCase = ActivateCardUseCase(repository: repository)
    #expect(await useCase.failure("123", given: card) == FieldFailure(InputProblem.notDigits(6), at: \.self))
    _ = try useCase.execute("123 456", given: card, .sample)
    #expect(repository.requests == [.activate(Secret("123456"))])
  }

  @Test(arguments: [(Card.Status.active, true), (.frozen, false)])
  func aFreezeIsToggled(status: Card.Status, freezes: Bool) {
    var card = card
    card.status = status
    _ = ToggleFreezeUseCase(repository: repository).execute(card)
    #expect(repository.requests == [.freeze(freezes)])
  }

  @Test func limitsAreOrderedAndWithinTheCeiling() async throws {
    let useCase = SetLimitsUseCase(repository: repository)
    let unordered = LimitsDraft(perPayment: "21", perDay: "20")
    let tooHigh = LimitsDraft(perPayment: "20", perDay: "10000.01")
    #expect(
      await useCase.failure(unordered, given: card) == FieldFailure(CardProblem.paymentAboveDay, at: \.perPayment))
    #expect(await useCase.failure(tooHigh, given: card) == FieldFailure(CardProblem.aboveCeiling(10_000), at: \.perDay))
    _ = try useCase.execute(LimitsDraft(perPayment: "20", perDay: "20"), given: card, .sample)
    #expect(repository.requests == [.limits(try limits(perPayment: "20", perDay: "20"))])
  }

  @Test func aPINIsHardToGuessAndTypedTwice() async throws {
    let useCase = ChangePINUseCase(repository: repository)
    let easy = PINDraft(pin: "4321", again: "4321")
    let mistyped = PINDraft(pin: "2580", again: "2581")
    #expect(await useCase.failure(easy, given: card) == FieldFailure(CardProblem.easyPIN, at: \.pin))
    #expect(await useCase.failure(mistyped, given: card) == FieldFailure(CardProblem.differentPINs, at: \.again))
    _ = try useCase.execute(PINDraft(pin: "2580", again: "25 80"), given: card, .sample)
    #expect(repository.requests == [.pin(Secret("2580"))])
  }

  @Test func aLossIsReportedForItsCard() {
    _ = ReportLostUseCase(repository: repository).execute(card)
    #expect(repository.requests == [.reportLost(id: "card-1")])
  }
}
