import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import DomainAccount
import Operations
import Primitives
import Queries
import SandboxBank
import SessionModel
import TestKit

/// Records what the app showed for each order, and checks that against the bank.
/// Each payment has its own amount, and each rename its own nickname.
@MainActor
final class OutcomeChecker {
  enum Status: String {
    case open, done, failed
    /// The customer was told to check their history.
    case unresolved

    init(_ operation: PendingOperation) {
      switch operation.state {
      case .done: self = .done
      case .failed: self = .failed
      case .queued, .unknown: self = operation.isOpen ? .open : .unresolved
      }
    }
  }

  /// Whether the customer is pressing the button that sends pending operations again.
  var isPressingSend: Bool = false
  let phone: Phone
  private(set) var shown: [String: Status] = [:]
  private var payments: [String] = []
  /// Oldest first, since the bank was last restored.
  private var renames: [String] = []
  /// The payments that the bank posted, and lost when it was restored.
  private var undone: Set<String> = []
  /// The results that came as the app locked, since the last backup. The app could not store them, and asks again.
  private var unstoredSinceBackup: Set<String> = []
  /// Those of them that a restored bank has lost, and so may answer differently.
  private var lostResults: Set<String> = []
  /// The payments that may not wait for the network, and whether the app has restarted since each.
  private var hasRestartedSince: [String: Bool] = [:]
  private var sentWithoutPress: String?

  init(_ phone: Phone) {
    self.phone = phone
  }

  func notePayment(of amount: String, isQueued: Bool) {
    payments.append(amount)
    if !isQueued { hasRestartedSince[amount] = false }
  }

  func noteRename(to nickname: String) {
    renames.append(nickname)
  }

  func noteRestart() {
    hasRestartedSince = hasRestartedSince.mapValues { _ in true }
  }

  func noteSending(_ request: HTTPRequest) {
    guard let amount = Self.amount(in: request), hasRestartedSince[amount] == true, !isPressingSend else { return }
    sentWithoutPress = amount
  }

  func backUpBank(to path: String) throws {
    try phone.bank.backUp(to: path)
    unstoredSinceBackup = []
  }

  /// Restores the bank, and stops expecting what that has undone.
  func restoreBank(from path: String) throws {
    let before = try postedAmounts()
    try phone.restoreBank(from: path)
    undone.formUnion(Set(before).subtracting(try postedAmounts()))
    renames = []
    lostResults.formUnion(unstoredSinceBackup)
  }

  /// Throws if the status contradicts an earlier one, or says "done" of a payment that the bank has not posted.
  func record(_ status: Status, of name: String) throws {
    if status != .open {
      unstoredSinceBackup.remove(name)
      if lostResults.remove(name) != nil { shown[name] = nil }
    }
    let earlier = shown[name] ?? .open
    guard earlier == .open else {
      if status == .open || status == earlier { return }
      throw Mismatch("\(name) was called \(earlier), and then \(status)")
    }
    shown[name] = status
    if status != .open, phone.session.state != .active { unstoredSinceBackup.insert(name) }
    if status == .unresolved, phone.dialect == .settle {
      throw Mismatch("\(name) was left unresolved at a bank that settles")
    }
    if status == .done { try checkPosted(name) }
  }

  /// Throws if it names a payment that the bank has never posted.
  func checkPosted(_ name: String) throws {
    if payments.contains(name), !undone.contains(name), try !postedAmounts().contains(name) {
      throw Mismatch("\(name) was called done, but is not posted")
    }
  }

  /// No rename undoes a later one that was called done, unless the customer was told that it is unresolved.
  private func checkRenames() throws {
    guard let lastDone = renames.lastIndex(where: { shown[$0] == .done }) else { return }
    let nickname = try phone.atBank(CachedAccounts.feed)[0].nickname ?? ""
    guard !renames[lastDone...].contains(nickname), shown[nickname] != .unresolved else { return }
    throw Mismatch("\(renames[lastDone]) was called done, and the bank has the older \(nickname)")
  }

  /// Call it once the faults have ended and nothing is pending.
  func checkFinalState() throws {
    if let sentWithoutPress { throw Mismatch("\(sentWithoutPress) was sent after a restart with no press") }
    try checkPostings()
    try checkRenames()
    try checkThatEveryOrderEnded()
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
      guard shown[amount] == .done || shown[amount] == .unresolved else {
        throw Mismatch("\(amount) is posted, but was called \(shown[amount] ?? .open)")
      }
    }
  }

  private func checkThatEveryOrderEnded() throws {
    let sent = phone.network.sent.compactMap(Self.amount)
    for name in sent + shown.keys.sorted() where shown[name, default: .open] == .open {
      throw Mismatch("\(name) never came to a visible end")
    }
  }

  private func checkCache(of feed: Feed<some Equatable>) throws {
    guard try phone.backend.list(feed).read()?.value == phone.atBank(feed) else {
      throw Mismatch("the cache of \(feed.name) differs from the bank")
    }
  }

  /// Postings that the bank makes by itself have no key, and are left out.
  func postedAmounts() throws -> [String] {
    try phone.bank.postings().filter { $0.key != nil }.map(\.amount)
  }

  private static func amount(in request: HTTPRequest) -> String? {
    guard request.method == "POST" else { return nil }
    return request.body.text.firstMatch(of: /"amount":"([0-9.]+)"/).map { String($0.1) }
  }
}
