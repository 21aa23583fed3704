import BankTestKit
import CoreBackend
import CoreHTTP
import DomainMoney
import Primitives
import SandboxBank
import TestKit

/// Another client of the same customer, which edits the same standing order as the app, straight at the bank.
///
/// Every edit adds a word to the note that it saw. So an edit that undoes another shows as a word that goes missing.
@MainActor
final class SecondDevice {
  struct StandingOrder: Decodable {
    let id: String
    let note: String?
    let etag: String?

    var words: [String] { (note ?? "").split(separator: " ").map(String.init) }

    func change(adding word: String) -> Change {
      Change(amount: Money(minorUnits: 500, .usd), note: (words + [word]).joined(separator: " "))
    }
  }

  struct Change: Encodable {
    let amount: Money
    let note: String
  }

  static let feed: Feed<StandingOrder> = Feed("scheduled-transfers", freshness: 900)

  /// It shares the app's access token, so it needs no session of its own.
  var authorization: String?
  /// The words of the app's edits.
  var wordsOfApp: [String] = []
  private let phone: Phone
  private var editCount: Int = 0
  private var lastWords: [String] = []
  /// Every word that the bank has had, also before it was restored.
  private var savedWords: Set<String> = []

  init(beside phone: Phone) {
    self.phone = phone
  }

  func standingOrder() throws -> StandingOrder {
    try phone.atBank(Self.feed)[0]
  }

  /// Returns whether the bank has saved it. The token may have expired.
  func edit() throws -> Bool {
    try checkThatNoEditWasUndone()
    editCount += 1
    let order = try standingOrder()
    let body = try JSON.encode(order.change(adding: "b\(editCount)"))
    var request = HTTPRequest("PUT", "/v1/\(Self.feed.name)/\(order.id)", body: body)
    request.headers["authorization"] = authorization
    request.headers["idempotency-key"] = "second-device-\(editCount)"
    request.headers["if-match"] = order.etag
    let response = phone.bank.respond(to: request)
    try checkThatNoEditWasUndone()
    return response.isSuccess
  }

  func noteRestore() throws {
    lastWords = try standingOrder().words
  }

  func checkThatNoEditWasUndone() throws {
    let words = try standingOrder().words
    guard words.starts(with: lastWords) else { throw Mismatch("an edit made \(words) of \(lastWords)") }
    lastWords = words
    savedWords.formUnion(words)
  }

  /// "Done" means saved, and "failed" means not saved.
  func checkResults(shownBy checker: OutcomeChecker) throws {
    try checkThatNoEditWasUndone()
    for word in wordsOfApp {
      let status = checker.shown[word]
      if status == .done, !savedWords.contains(word) { throw Mismatch("\(word) was called done, but is not saved") }
      if status == .failed, lastWords.contains(word) { throw Mismatch("\(word) was called failed, but is saved") }
    }
  }
}
