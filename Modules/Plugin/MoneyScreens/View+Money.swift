import DesignSystem
import DomainAccount
import DomainMoney
import FeatureInterface
import ScreenKit

extension View {
  /// In full, for a review or a receipt.
  public func text(_ amount: Money) -> String { amount.formatted(locale) }

  /// For a field that chooses one of these accounts.
  public func choice(of accounts: [Account]) -> Field.Kind {
    .choice(accounts.map { Field.Option("\($0.name) (\($0.currency.code))", id: $0.id) })
  }

  /// An account on a review or a receipt.
  public func row(_ label: String, _ account: Account) -> Row {
    Row(label, value: "\(account.name) ••\(account.lastDigits)")
  }
}

extension Mask {
  /// The amount, or a placeholder while it is hidden.
  public func callAsFunction(_ amount: Money, showsPlus: Bool = false) -> String {
    self(amount.formatted(locale, showsPlus: showsPlus))
  }
}
