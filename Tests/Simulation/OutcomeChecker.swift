import BankTestKit
import CoreBackend
import CoreHTTP
import DomainAccount
import Primitives
import Queries
import SandboxBank
import TestKit

/// Records what the app showed for each payment, and checks that against the bank. Each payment has its own amount.
@MainActor
struct OutcomeChecker {
  enum Status: String {
    case open, paid, failed
  }

  private let phone: Phone
  private var shown: [String: Status] = [:]

  init(_ phone: Phone) {
    self.phone = phone
  }

  /// Throws if the status contradicts an earlier one, or says "paid" of a payment that the bank has not posted.
  mutating func record(_ status: Status, of amount: String) throws {
    let earlier = shown[amount] ?? .open
    guard earlier == .open else {
      if status == .open || status == earlier { return }
      throw Mismatch("\(amount) was called \(earlier), and then \(status)")
    }
    shown[amount] = status
    if status == .paid, try !postedAmounts().contains(amount) {
      throw Mismatch("\(amount) was called paid, but is not posted")
    }
  }

  /// Call it once the faults have ended and nothing is pending.
  func checkFinalState() throws {
    try checkPostings()
    try checkThatEveryPaymentEnded()
    if let fault = try phone.bank.audit().first { throw Mismatch(fault) }
    try checkCache(of: CachedAccounts.feed)
    for account in try phone.atBank(CachedAccounts.feed) {
      try checkCache(of: CachedAccounts.history(account.id))
    }
  }

  private func checkPostings() throws {
    let posted = try postedAmounts()
    for amount in posted {
      guard posted.count(where: { $0 == amount }) == 1 else {
        throw Mismatch("\(amount) was posted more than once")
      }
      guard shown[amount] == .paid else {
        throw Mismatch("\(amount) is posted, but was called \(shown[amount] ?? .open)")
      }
    }
  }

  private func checkThatEveryPaymentEnded() throws {
    let sent = phone.network.sent.compactMap { request in
      request.body.text.firstMatch(of: /"amount":"([0-9.]+)"/).map { String($0.1) }
    }
    for amount in sent + shown.keys.sorted() where shown[amount, default: .open] == .open {
      throw Mismatch("\(amount) never came to a visible end")
    }
  }

  private func checkCache(of feed: Feed<some Equatable>) throws {
    guard try phone.backend.list(feed).read()?.value == phone.atBank(feed) else {
      throw Mismatch("the cache of \(feed.name) differs from the bank")
    }
  }

  /// Postings that the bank makes by itself have no key, and are left out.
  private func postedAmounts() throws -> [String] {
    try phone.bank.postings().filter { $0.key != nil }.map(\.amount)
  }
}
