import DomainMoney

public struct Transaction {
  public enum Status { case pending, posted }

  public let amount: Money
  public let status: Status
}
