import DomainMoney

public struct Receipt {
  public let reference: String
  public let amount: Money

  public init(reference: String, amount: Money) {
    self.reference = reference
    self.amount = amount
  }
}
