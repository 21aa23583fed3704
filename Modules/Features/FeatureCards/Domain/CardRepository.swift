import BankKernel
import DomainCard

@MainActor
protocol CardRepository: Sendable {
  var cards: LiveQuery<[Card]> { get }
  func order() -> Submission<Nothing>
  func mailActivationCode(for card: Card) -> Submission<Nothing>
  func activate(_ card: Card, code: Secret) -> Submission<Nothing>
  func setFrozen(_ isFrozen: Bool, for card: Card) -> Submission<Nothing>
  func setLimits(_ limits: CardLimits, for card: Card) -> Submission<Nothing>
  func setPIN(_ pin: Secret, for card: Card) -> Submission<Nothing>
  func reportLost(_ card: Card) -> Submission<Nothing>
}
