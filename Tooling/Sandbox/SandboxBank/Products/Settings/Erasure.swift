import CoreStorage
import Primitives

extension CustomerStore {
  /// A customer who cannot pay what they owe stays, and is looked at again in 30 days.
  func eraseCustomer() throws {
    do {
      try database.transaction { try closeAccountsAndDelete() }
    } catch is Problem {
      try scheduleErasure()
    }
  }

  func scheduleErasure() throws {
    let due = today.adding(days: 30)
    try update(API.Profile.onlyID, in: API.Profile.collection) { $0.erasureDue = due }
    try schedule(.erasure, "", at: due.start(in: bank.timeZone))
  }

  /// The ledger keeps its postings, without their notes.
  private func closeAccountsAndDelete() throws {
    try runEarly(.booking)
    try publish(.closing)
    try publish(.erased(username: get(owner, in: Customer.collection).username))
    for account in try all(API.Account.collection) where account.balance.minorUnits > 0 {
      _ = try record("closing", account.balance, from: .account(account.id), to: .bank("clearing", name: ""))
    }
    let mailed = try all(Mail.collection).filter { $0.customer == owner }.map(\.to)
    try removeMail(to: Set(mailed + [profile.email]))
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
