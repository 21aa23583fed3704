import CoreStorage
import DomainMoney
import Foundation
import SharedKernel

/// One posted payment, as `bank-sandbox ledger` prints it.
public struct Posting: Codable, Sendable {
  public let reference: String
  public let kind: String
  public let amount: String
  public let currency: String
  public let from: String
  public let to: String
  public let customer: String
  public let key: String?
  public let note: String?
  public let at: Date
}

/// One side of a payment.
enum Party {
  case account(String)
  /// An account of the bank's own, such as `fees`, and the name that the customer's history shows for it.
  case outside(String, name: String)

  var id: String {
    switch self {
    case .account(let id): id
    case .outside(let book, _): "bank:" + book
    }
  }
}

struct Receipt: Encodable {
  let reference: String
}

extension Desk {
  /// Moves money, and writes the history of each customer's account that it touches.
  /// - Parameter fee: Taken on top, in a leg of its own.
  @discardableResult
  func post(
    _ kind: String, _ amount: Amount, from: Party, to: Party, note: String? = nil, fee: Int64 = 0,
    category: String? = nil
  ) throws -> Receipt {
    let reference = try record(kind, amount, from: from, to: to, note: note, fee: fee)
    for (party, other, change) in [(from, to, -amount.minor - fee), (to, from, amount.minor)] {
      guard case .account(let id) = party else { continue }
      try update(id, in: Account.shelf) { account in
        try amount.require(positiveIn: account.balance.currency)
        guard change > 0 || account.available.minor + change >= 0 else { throw Problem.insufficientFunds }
        account.balance.minor += change
        account.available.minor += change
      }
      let line = Transaction(
        id: newID("txn"), day: today, counterparty: try name(of: other), note: note,
        amount: Amount(change, amount.currency),
        category: category ?? kind, reference: reference)
      try put(line, in: Transaction.shelf(of: id))
    }
    return Receipt(reference: reference)
  }

  /// Writes a posting and its legs, and nothing else. Returns its reference.
  func record(
    _ kind: String, _ amount: Amount, from: Party, to: Party, note: String? = nil, fee: Int64 = 0,
    isHistory: Bool = false
  ) throws -> String {
    let posting = Posting(
      reference: bank.entropy.bytes(5).hex.uppercased(), kind: kind, amount: amount.text,
      currency: amount.currency.code,
      from: from.id, to: to.id, customer: owner, key: key, note: note, at: now)
    let ids = try database.rows(
      "INSERT INTO postings (is_history, line) VALUES (?, ?) RETURNING id", isHistory ? 1 : 0, JSON.encode(posting).text
    ) { $0.integer(0) }
    for (account, minor) in [(from.id, -amount.minor - fee), (to.id, amount.minor), ("bank:fees", fee)] where minor != 0
    {
      try database.run("INSERT INTO legs VALUES (?, ?, ?, ?)", ids.first, account, amount.currency.code, minor)
    }
    return posting.reference
  }

  /// What is wrong with the books: a posting whose legs do not sum to zero, or a balance that is not the sum of its legs.
  func audit() throws -> [String] {
    let uneven = try database.rows("SELECT posting FROM legs GROUP BY posting, currency HAVING sum(minor) != 0") {
      "the legs of posting \($0.integer(0)) do not sum to zero"
    }
    let sums = try database.rows("SELECT account, sum(minor) FROM legs GROUP BY account") {
      ($0.text(0), $0.integer(1))
    }
    let balances = Dictionary(sums) { first, _ in first }
    let accounts = try all(Customer.shelf).flatMap { try serving($0.id).all(Account.shelf) }
    return uneven
      + accounts.filter { $0.balance.minor != balances[$0.id] ?? 0 }.map {
        "the balance of \($0.id) is not the sum of its legs"
      }
  }

  private func name(of party: Party) throws -> String {
    switch party {
    case .account(let id): try get(id, in: Account.shelf).name
    case .outside(_, let name): name
    }
  }
}
