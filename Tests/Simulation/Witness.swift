import BankTestKit
import CoreBackend
import CoreHTTP
import DomainAccount
import Primitives
import Queries
import SandboxBank
import TestKit

/// Remembers what the person was told of each intent, and holds that against the bank. An intent is known by its amount.
@MainActor
struct Witness {
  enum Word: String {
    case open, paid, failed
  }

  private let phone: Phone
  private var told: [String: Word] = [:]

  init(_ phone: Phone) { self.phone = phone }

  mutating func hear(_ word: Word, of amount: String) throws {
    let before = told[amount] ?? .open
    guard before == .open || word == .open || before == word else {
      throw Mismatch("\(amount) was called \(before), and then \(word)")
    }
    guard before == .open else { return }
    told[amount] = word
    if word == .paid, try !postings().contains(amount) {
      throw Mismatch("\(amount) was called paid, but is not posted")
    }
  }

  /// For when all is quiet.
  func judge() throws {
    let posted = try postings()
    for amount in posted {
      guard posted.count(where: { $0 == amount }) == 1 else { throw Mismatch("\(amount) was posted more than once") }
      guard told[amount] == .paid else {
        throw Mismatch("\(amount) is posted, but was called \(told[amount] ?? .open)")
      }
    }
    let sent = phone.wire.sent.compactMap { $0.body.text.firstMatch(of: /"amount":"([0-9.]+)"/).map { String($0.1) } }
    if let lost = (sent + told.keys.sorted()).first(where: { told[$0] ?? .open == .open }) {
      throw Mismatch("\(lost) never came to a visible end")
    }
    if let fault = try phone.bank.audit().first { throw Mismatch(fault) }
    try compare(CachedAccounts.feed)
    for account in try phone.atBank(CachedAccounts.feed) { try compare(CachedAccounts.history(account.id)) }
  }

  private func compare(_ feed: Feed<some Equatable>) throws {
    guard try phone.backend.list(feed).read()?.value == phone.atBank(feed) else {
      throw Mismatch("the cache of \(feed.name) differs from the bank")
    }
  }

  /// What the bank does by itself has no key.
  private func postings() throws -> [String] { try phone.bank.postings().filter { $0.key != nil }.map(\.amount) }
}
