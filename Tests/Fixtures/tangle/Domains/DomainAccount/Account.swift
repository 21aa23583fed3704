import DomainMoney

public struct Account {
  public let name: String
  public let balance: Money
}
