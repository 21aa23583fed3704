import BankKernel
import BankTestKit
import CoreBackend
import CoreHTTP
import SandboxBank
import TestKit
import Testing

@testable import FeatureCards

@MainActor
struct CardsTests {
  private let phone: Phone
  private let app: ScreenProbe

  init() async throws {
    phone = try await Phone.signedIn()
    app = try await phone.probe(CardsFeature(dependencies: .init(backend: phone.backend)))
  }

  @Test func aFreezeShowsAtOnceAndStaysUnconfirmedWhileItsReplyIsLost() async throws {
    try await app.run("press card-1")
    var shownWhileSending: Bool?
    phone.network.fault = { _ in
      shownWhileSending = shownWhileSending ?? app.shows("Frozen · Unconfirmed")
      return .loseReply
    }
    try await app.run("press freeze", expecting: "Frozen · Unconfirmed")
    #expect(shownWhileSending == true)
    await phone.goOnline()
    try await app.run("", expecting: "Frozen", not: "Unconfirmed")
  }

  @Test func aCardIsKnownByItsLastDigitsAndItsExpiryIsHidden() async throws {
    #expect(try app.value(after: "Debit card").wholeMatch(of: /•••• \d{4}/) != nil)
    #expect(!app.shows("Expires"))
    try await app.run("press reveal", expecting: "Active · Expires")
  }

  @Test func anUnfreezeOfUnknownOutcomeNeitherCoversNorUndoesALaterFreeze() async throws {
    try await app.run("press card-1; press freeze")
    phone.network.fault = { _ in .delay }
    try await app.run("press unfreeze", expecting: "Unconfirmed")
    phone.network.fault = { _ in nil }
    try await app.run("press freeze", expecting: "Frozen", not: "Unconfirmed")
    phone.network.deliverLate()
    try await app.run("press refresh", expecting: "Frozen", not: "Unconfirmed")
  }

  @Test func aFreezeThatNeverArrivedIsTakenBack() async throws {
    phone.network.fault = { $0.target.hasSuffix("freeze") ? .loseRequest : nil }
    try await app.run("press card-1; press freeze", expecting: "did not carry it out", "Active", not: "Frozen")
  }

  @Test(arguments: [
    ("press limits; fill per-payment 3000", "cannot exceed"), ("press limits; fill per-day 10000.01", "10000 at most"),
    ("press pin; fill pin 4321", "neither repeat"), ("press pin; fill pin 12", "Enter 4 digits."),
    ("press pin; fill pin 2580; fill again 2581", "differ"),
  ])
  func aMistakeIsShownAtItsField(steps: String, problem: String) async throws {
    try await app.run("press card-1; \(steps); press save", expecting: problem)
  }

  @Test func aLowerLimitNeedsNoCodeAndHolds() async throws {
    try await app.run("press card-1; press limits; fill per-payment 20; press save", expecting: "Saved.")
    #expect(try phone.bank.purchase("20.01", at: "Kiosk", by: "demo") == "it is over the limit for one payment")
    try await app.run("press done; press limits; fill per-payment 21; press save", expecting: "needs a code")
  }

  @Test func anOrderedCardIsActivatedAndTheSixthIsRefused() async throws {
    try await app.run("press order; press confirm; press done; press card-3; press activate")
    try await app.run("fill mail-code \(phone.mailedCode); press activate", expecting: "Your card is active.")
    for _ in 4...5 { try await app.run("open cards/order; press confirm", expecting: "Your card is ordered.") }
    try await app.run("open cards/order; press confirm", expecting: "You have five cards")
  }

  @Test func aRequestWithNoPINIsAStoredRefusal() async throws {
    let card = try phone.atBank(BankCardRepository.feed)[0]
    let write = Write<Nothing>(CardOperation.pin, "PUT", ["cards", card.id, "pin"])
    _ = await phone.backend.submission(write).perform(.send)
    let response = phone.bank.respond(to: try #require(phone.network.sent.last { $0.target.hasSuffix("/pin") }))
    #expect(response.status == 422)
    #expect(response.headers["operation-result"] == "stored")
    #expect(response.body.text.contains("weak_pin"))
  }

  @Test func aCardNeedsNoFieldThatTheAppDoesNotUse() throws {
    var card = try phone.atBank(BankCardRepository.feed)[0]
    card.account = nil
    #expect(try JSON.decode(API.Card.self, from: JSON.encode(card)).lastDigits == card.lastDigits)
  }
}
