import CoreStorage
import Primitives

/// The customer has money, and has named no account to pay it to.
private struct NoPayout: Error {}

extension CustomerStore {
  /// A customer stays if they cannot pay what they owe, or have money and no account to pay it to. Nothing is sold
  /// then. They are told why, and are looked at again in 30 days.
  func eraseCustomer() throws {
    // The job of a cancelled erasure still falls due.
    guard try profile.erasureDue != nil else { return }
    do {
      try database.transaction { try closeAccountsAndDelete() }
    } catch is NoPayout {
      try postponeErasure(advice: ErasurePayout.request)
    } catch is Problem {
      try postponeErasure(advice: "Your accounts cannot repay what you owe. Pay in the difference.")
    }
  }

  /// Returns the day on which it is due.
  func scheduleErasure() throws -> Day {
    let due = today.adding(days: 30)
    try setErasureDue(due)
    try schedule(.erasure, "", at: due.start(in: bank.timeZone))
    return due
  }

  func setErasureDue(_ day: Day?) throws {
    try update(API.Profile.onlyID, in: API.Profile.collection) { profile in
      profile.erasureDue = day
    }
  }

  /// Tells the customer by mail and in their inbox.
  func announceErasure(_ kind: String, mailing subject: String) throws {
    try mail(subject, to: profile.email)
    try notify(kind, topic: nil, path: ["settings"])
  }

  private func postponeErasure(advice: String) throws {
    let due = try scheduleErasure()
    let subject = "Your erasure is put off until \(due). \(advice)"
    try announceErasure("erasure_postponed", mailing: subject)
  }

  /// The ledger keeps its postings, without their notes.
  private func closeAccountsAndDelete() throws {
    try runEarly(.booking)
    try publish(.closing)
    try publish(.erased(username: get(owner, in: Customer.collection).username))
    for account in try all(API.Account.collection) where account.balance.minorUnits > 0 {
      guard let payout = try erasurePayout else { throw NoPayout() }
      _ = try record("closing", account.balance, from: .account(account.id), to: payout.party)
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
