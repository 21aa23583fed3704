import CoreAssembly
import CoreBackend
import DomainAccount
import Operations

extension CachedAccounts {
  /// The accounts and their histories as `OrdinaryBank` serves them. They are cached under the same names.
  public static let pagedLists: AnyFeed = Feed<Account>(
    feed.name,
    freshness: feed.freshness,
    from: PagedList(["accounts"], items: ["data"], paging: .cursor(at: ["meta", "next"], parameter: "from")),
    id: \.id
  )
  .withChildren { account in
    let list = PagedList(["accounts", account, "transactions"], paging: .linkHeader, order: .newestFirst)
    return Feed<Transaction>(history(account).name, freshness: 900, from: list, id: \.id).withPreview()
  }
}

extension Phone {
  /// A phone that is signed in to an `OrdinaryBank`, with the `replay` dialect.
  public static func atOrdinaryBank(transactions: Int = 12) async throws -> Phone {
    let phone = try Phone(transactions: transactions)
    phone.useOrdinaryBank()
    try await phone.signIn()
    return phone
  }

  /// The bank changes at once, and the app's dialect at the next launch.
  public func useOrdinaryBank() {
    network.ordinaryBank = OrdinaryBank(time: time)
    dialect = .replay(keyLifetime: OrdinaryBank.keyLifetime)
  }

  /// Takes effect at the next launch.
  public var dialect: OperationDialect {
    get { environment.operations }
    set { environment.operations = newValue }
  }

  /// Restarts the app, and unlocks it.
  public func relaunch() async throws {
    launch()
    try await unlock()
  }
}
