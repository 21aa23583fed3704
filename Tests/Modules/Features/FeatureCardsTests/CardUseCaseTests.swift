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
    case newCode
    case activate(Secret)
    case freeze(Bool)
    case limits(CardLimits)
    case pin(Secret)
    case reportLost(id: String)
  }

  let cards: LiveQuery<[Card]> = .constant([])
  private(set) var requests: [Request] = []

  func order() -> Submission<Nothing> { record(.order) }

  func mailActivationCode(for card: Card) -> Submission<Nothing> { record(.newCode) }

  func activate(_ card: Card, code: Secret) -> Submission<Nothing> {
    record(.activate(code))
  }

  func setFrozen(_ isFrozen: Bool, for card: Card) -> Submission<Nothing> {
    record(.freeze(isFrozen))
  }

  func setLimits(_ limits: CardLimits, for card: Card) -> Submission<Nothing> {
    record(.limits(limits))
  }

  func setPIN(_ pin: Secret, for card: Card) -> Submission<Nothing> {
    record(.pin(pin))
  }

  func reportLost(_ card: Card) -> Submission<Nothing> {
    record(.reportLost(id: card.id))
  }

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
      id: "card-1", name: "Debit", lastDigits: "4242",
      expires: InputContext.sample.today, status: .active,
      limits: try limits(perPayment: "500", perDay: "1000"))
  }

  @Test func activationTakesSixDigits() async throws {
    let useCase = ActivateCardUseCase(repository: repository)
    let notSixDigits = FieldFailure(InputProblem.notDigits(6), at: \String.self)
    #expect(await useCase.failure("123", given: card) == notSixDigits)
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
    let aboveDay = FieldFailure(CardProblem.paymentAboveDay, at: \LimitsDraft.perPayment)
    #expect(await useCase.failure(unordered, given: card) == aboveDay)
    let aboveCeiling = FieldFailure(CardProblem.aboveCeiling(10_000), at: \LimitsDraft.perDay)
    #expect(await useCase.failure(tooHigh, given: card) == aboveCeiling)
    let equal = LimitsDraft(perPayment: "20", perDay: "20")
    _ = try useCase.execute(equal, given: card, .sample)
    let saved = try limits(perPayment: "20", perDay: "20")
    #expect(repository.requests == [.limits(saved)])
  }

  @Test func aPINIsHardToGuessAndTypedTwice() async throws {
    let useCase = ChangePINUseCase(repository: repository)
    let easy = PINDraft(pin: "4321", again: "4321")
    let mistyped = PINDraft(pin: "2580", again: "2581")
    let tooEasy = FieldFailure(CardProblem.easyPIN, at: \PINDraft.pin)
    #expect(await useCase.failure(easy, given: card) == tooEasy)
    let different = FieldFailure(CardProblem.differentPINs, at: \PINDraft.again)
    #expect(await useCase.failure(mistyped, given: card) == different)
    let valid = PINDraft(pin: "2580", again: "25 80")
    _ = try useCase.execute(valid, given: card, .sample)
    #expect(repository.requests == [.pin(Secret("2580"))])
  }

  @Test func aLossIsReportedForItsCard() {
    _ = ReportLostUseCase(repository: repository).execute(card)
    #expect(repository.requests == [.reportLost(id: "card-1")])
  }
}
