import DomainAccount

public struct Payee {
  public let name: String

  public init(owning account: Account) { name = account.name }
}
