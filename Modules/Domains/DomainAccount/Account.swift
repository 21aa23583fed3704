import DomainMoney
import Primitives

public struct Account: SelfRedacting, Equatable, Identifiable, Sendable {
  public enum Kind: String, Sendable {
    case checking, savings, unknown
  }

  public let id: String
  public let kind: Kind
  /// What the bank calls it.
  public let product: String
  public var nickname: String?
  /// The version that a new nickname names. Nil if the bank gave none.
  public var nicknameVersion: EntityTag?
  /// The end of its number. The whole number is never on the device.
  public let lastDigits: String
  public let balance: Money
  /// The balance, less card payments that are not booked yet.
  public let available: Money

  public init(
    id: String,
    kind: Kind,
    product: String,
    nickname: String? = nil,
    nicknameVersion: EntityTag? = nil,
    lastDigits: String,
    balance: Money,
    available: Money
  ) {
    self.id = id
    self.kind = kind
    self.product = product
    self.nickname = nickname
    self.nicknameVersion = nicknameVersion
    self.lastDigits = lastDigits
    self.balance = balance
    self.available = available
  }

  public var name: String { nickname ?? product }
  public var currency: Currency { balance.currency }
}
