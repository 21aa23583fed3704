import BankScreens
import BankTestKit
import CoreBackend
import TestKit
import Testing

@testable import FeatureNotifications

@MainActor
struct NotificationsTests {
  private func open(on phone: Phone) async throws -> ScreenProbe {
    try await phone.probe(NotificationsFeature(dependencies: .init(backend: phone.backend)))
  }

  @Test func followingOneLeadsToItsScreenAndMarksItReadOffline() async throws {
    let phone = try await Phone.signedIn()
    let app = try await open(on: phone)
    await phone.goOffline()
    try await app.run("", expecting: "2 unread")
    try await app.run("press notification-2", expecting: "1 unread")
    #expect(app.departures == [Destination(["accounts"])])
    try await app.run("press read-all", expecting: "0 unread")
    await phone.goOnline()
    #expect(try phone.atBank(Feed<API.Notification>("notifications", freshness: 0)).map(\.isRead) == [true, true])
  }

  @Test func aLaterChoiceOnAnotherDeviceWinsAndThePersonIsTold() async throws {
    let first = try await Phone.signedIn()
    let second = try await Phone.signedIn(beside: first)
    let early = try await open(on: first)
    let late = try await open(on: second)
    await first.goOffline()
    try await early.run("press preferences; press cards", expecting: "Cards | Off")
    first.time.advance(by: 60)
    try await late.run("press preferences; press cards; press cards", expecting: "Cards | On")
    await first.goOnline()
    try await early.run("", expecting: "Cards | On")
    guard case .failed(.refused(let refusal)) = try first.pending.first?.state else { throw Mismatch("nothing failed") }
    #expect(refusal.code == "superseded")
  }
}
