import DomainMoney
import SharedKernel

public struct Account: SelfRedacting, Decodable, Equatable, Identifiable, Sendable {
  public enum Kind: String, OpenEnum {
    case checking, savings, unknown
  }

  public let id: String
  public let kind: Kind
  /// What the bank calls it.
  public let product: String
  public var nickname: String?
  /// The end of its number. The whole number is never on the device.
  public let lastDigits: String
  public let balance: Money
  /// The balance, less card payments that are not booked yet.
  public let available: Money

  public init(
    id: String, kind: Kind, product: String, nickname: String? = nil, lastDigits: String, balance: Money,
    available: Money
  ) {
    self.id = id
    self.kind = kind
    self.product = product
    self.nickname = nickname
    self.lastDigits = lastDigits
    self.balance = balance
    self.available = available
  }

  public var name: String { nickname ?? product }
  public var currency: Currency { balance.currency }
}

/// Accounts implements this, and the app hands it to the features that move money.
@MainActor
public protocol AccountProviding {
  /// In the bank's order.
  var accounts: LiveQuery<[Account]> { get }
}

extension Input {
  /// The account that a form has chosen, which must be in this currency.
  public static func account(_ id: String, among accounts: [Account], in currency: Currency, at field: String)
    throws(InputError) -> Account
  {
    let account = try choice(id, among: accounts, at: field)
    guard account.currency == currency else { throw InputError(WrongCurrency(needed: currency), at: field) }
    return account
  }
}

private struct WrongCurrency: Explainable {
  let needed: Currency

  func explanation(_ locale: LocaleID) -> String {
    locale.text(
      en: "Choose an account in \(needed.code).", de: "Wählen Sie ein Konto in \(needed.code).",
      ar: "اختر حسابًا بعملة \(needed.code).")
  }
}
