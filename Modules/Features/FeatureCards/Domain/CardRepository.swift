import DomainCard
import Foundation
import SharedKernel

/// The whole number is never on the device.
struct Card: SelfRedacting, Decodable, Identifiable {
  enum Status: String, OpenEnum {
    case inactive, active, frozen, lost, unknown
  }

  private enum CodingKeys: CodingKey {
    case id, name, lastDigits, expires, status, limits
  }

  let id: String
  let name: String
  let lastDigits: String
  let expires: Day
  var status: Status
  let limits: CardLimits
  /// False while the status is only what the person has asked for.
  var isConfirmed: Bool = true

  var hasControls: Bool { status == .active || status == .frozen }
}

@MainActor
protocol CardRepository: Sendable {
  var cards: LiveQuery<[Card]> { get }
  func activate(_ card: Card, code: Secret) -> Submission<Nothing>
  func toggleFreeze(_ card: Card) -> Submission<Nothing>
  func limit(_ card: Card, to limits: CardLimits) -> Submission<Nothing>
  func changePIN(of card: Card, to pin: Secret) -> Submission<Nothing>
  func reportLost(_ card: Card) -> Submission<Nothing>
}

enum CardProblem: Error {
  case paymentAboveDay, easyPIN, differentPINs
  case aboveCeiling(Decimal)
}
