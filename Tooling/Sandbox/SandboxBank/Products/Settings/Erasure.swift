import CoreStorage

extension CustomerStore {
  /// Pays out what the accounts hold, and deletes the customer. The ledger keeps its postings, without their notes.
  func eraseCustomer() throws {
    let username = try get(owner, in: Customer.collection).username
    for account in try all(API.Account.collection) where account.balance.minorUnits > 0 {
      _ = try record("closing", account.balance, from: .account(account.id), to: .bank("clearing", name: ""))
    }
    let mailed = try all(Mail.collection).filter { $0.customer == owner }.map(\.to)
    try removeMail(to: Set(mailed + [profile.email]))
    try publish(.erased(username: username))
    try revokeLogins(of: owner)
    try remove(owner, from: Customer.collection)
    try database.run("DELETE FROM documents WHERE owner = ?", owner)
    try database.run("DELETE FROM jobs WHERE owner = ?", owner)
    let withoutNotes = """
      UPDATE postings SET line = json_remove(line, '$.note') WHERE json_extract(line, '$.customer') = ?
      """
    try database.run(withoutNotes, owner)
  }
}
