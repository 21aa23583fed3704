import Foundation
import LinuxCrypto
import Primitives
import TestKit
import TestSupport
import Testing

/// What a customer can do in each feature, and how it shows in Accounts.
@MainActor @Suite(.serialized)
struct FeatureJourneys {
  private let world: World
  private let history = "open accounts; press account-1; press reveal"

  init() async throws { world = try await World.signedIn() }

  @Test func payments() async throws {
    try await world.run(
      """
      open payments; press add-payee; fill name Alpine Hut; fill iban at61 1904 3002 3457 3201; press review; \
      press confirm
      """
    )
    try await world.stepUp(expecting: "Payee saved.")
    try await world.run(
      """
      press done; press payee-4; press edit; fill name Alpine Lodge; press review; press confirm; press done; \
      press pay; fill amount 20; press review; press confirm
      """,
      expecting: "Payment sent.")
    try await world.run("press done; press remove; press confirm", expecting: "Payee removed.")
    try await world.run(
      """
      open payments; press bill-1; press review; press confirm; press done; press payee-3; press pay; \
      fill amount 100; press review
      """,
      expecting: "€92.15", "Valid until")
    try await world.run("press confirm")
    try await world.stepUp(expecting: "Payment sent.")
    try await world.run(
      history, expecting: "Sprachschule Nord | Payment | -$101.90", "City Power | Electricity | -$84.37", "Alpine Lodge"
    )
    try await world.stopBank()
    let day = Day(Date()).adding(days: 5)
    try await world.run(
      "open payments/new; fill payee City; fill amount 33; fill date \(day); press review; press confirm",
      expecting: "Queued.")
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try await world.run("open payments; press unschedule-1; press reveal", expecting: "$33.00", not: "$1,250.00")
    try world.backOffice("advance", "--days", "6")
    #expect(try world.posted == ["20.00", "84.37", "100.00", "33.00"])
    try await world.finish()
  }

  @Test func cards() async throws {
    try await world.run("open cards", expecting: "Debit card | •••• •••• | Active")
    try await world.run(
      "press card-2; press activate; fill mail-code \(world.mailedCode); press activate",
      expecting: "Your card is active.")
    try await world.run("open cards; press card-1; press freeze", expecting: "Frozen", not: "Unconfirmed")
    #expect(try world.backOffice("purchase", "--amount", "5").output == "Declined: the card is frozen.\n")
    try await world.run(
      """
      press unfreeze; press limits; fill per-payment 50; press save; press done; press pin; fill pin 2580; \
      fill again 2580; press save
      """
    )
    try await world.stepUp(expecting: "Your PIN is changed.")
    #expect(try ["50", "51"].map { try world.backOffice("purchase", "--amount", $0).status } == [0, 1])
    try await world.run(
      "press done; press lost; press confirm; open cards", expecting: "Reported lost",
      "Debit card | •••• •••• | Not activated")
    try await world.finish()
  }

  @Test func investments() async throws {
    try await world.run(
      "open investments; press wrld; press reveal", expecting: "over 60 days", "Units | 25.5", "Cost | $2,866.20",
      "Gain")
    try await world.run(
      """
      press buy; fill units 0.25; press review; press confirm; press done; press sell; fill units 1.125; \
      press review; press confirm; press done; press reveal
      """,
      expecting: "Units | 24.625")
    try await world.run("open investments/orders", expecting: "Sell WRLD", "Buy WRLD", "Executed")
    try world.backOffice("advance", "--days", "3")
    try await world.watch(for: "Settled")
    try await world.run(history, expecting: "World Equity Fund | Investment | +$")
    try await world.finish()
  }

  @Test func loans() async throws {
    try await world.run("open loans; press loan-1; press schedule; press reveal", expecting: "left $0.00")
    try await world.run("back; press repay; fill amount 400; press review", expecting: "Interest saved")
    try await world.run("press confirm; press done; press reveal", expecting: "$7,100.00")
    try await world.run(
      "open loans; press apply; fill amount 2,500; fill months 12; fill income 5000; press review",
      expecting: "$217.75", "$112.97")
    try await world.run("press confirm")
    try await world.stepUp(expecting: "Approved.")
    try await world.run(history, expecting: "Personal loan | Loan | +$2,500.00", "Car loan | Loan | -$400.00")
    try await world.finish()
  }

  @Test func notifications() async throws {
    try await world.run("open notifications", expecting: "2 unread")
    try world.backOffice("purchase", "--amount", "5", "--merchant", "Kiosk")
    try await world.watch(for: "3 unread")
    try await world.run("press notification-1", expecting: "Everyday", "Kiosk")
    try await world.stopBank()
    try await world.run("back", expecting: "2 unread")
    try await world.run("press preferences; press cards", expecting: "Cards | Off")
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try world.backOffice("purchase", "--amount", "6", "--merchant", "Bakery")
    try await world.run("open notifications; press refresh", expecting: "2 unread", not: "Bakery")
    try await world.finish()
  }

  @Test func onboarding() async throws {
    try await world.run(
      """
      open authentication/sign-out; press sign-out; press register; fill username newcomer; \
      fill email new@example.com; fill password a long password; press register
      """
    )
    try await world.run("fill mail-code \(world.mailedCode); press verify; press accept")
    try await world.launch()
    try await world.run(
      """
      open onboarding; fill password a long password; press resume; fill name New Customer; \
      fill birth-date 1/31/1990; fill country us; fill document X12345; press next
      """
    )
    let code = try #require(TOTP(base32: world.value(after: "Key"))).code(step: TOTP.step(at: Date()))
    try await world.run("fill code \(code); press verify; press sign-in")
    try await world.signIn(as: "newcomer", password: "a long password")
    try await world.run("open settings", expecting: "New Customer")
    try await world.finish()
  }

  @Test func settings() async throws {
    try await world.run(
      "open settings; press profile; fill name Demo Person; press save; press done", expecting: "Demo Person")
    try await world.run("press consents; press marketing", expecting: "by mail | On")
    try await world.run("back; press export; press confirm", expecting: "my-data.json")
    let export = try #require(
      JSONSerialization.jsonObject(with: Data(world.folder.bytes("exports/my-data.json"))) as? [String: Any])
    #expect((export["records"] as? [Any])?.count ?? 0 > 120)
    try await world.run("press done; press erasure; press confirm")
    try await world.stepUp(expecting: "has your request")
    try await world.run(
      """
      press done; press passcode; fill current correct horse; fill new battery staple; press save; press done; \
      press appearance; fill language Deutsch; fill theme dark; press save
      """,
      expecting: "Gespeichert.")
    try await world.launch()
    try await world.run(
      "fill passcode battery staple; press unlock; open settings", expecting: "Sie haben die Löschung beantragt.")
    try await world.finish()
  }

  @Test func passwordAndDevices() async throws {
    try await world.run(
      "open settings/password; fill current \(world.password); fill new a long new password; press save")
    try await world.stepUp(expecting: "Your password is changed")
    try await world.run("open settings/devices", expecting: "This device")
    try await world.run("press device-1; press confirm")
    try await world.stepUp(expecting: "Sign in again.")
    try await world.run(
      "fill username demo; fill password a long new password; press sign-in", expecting: "Code from your authenticator")
    try await world.finish()
  }

  @Test func support() async throws {
    try await world.run(
      "open accounts; press account-1; press transaction-2; press dispute; fill reason 2; press review; press confirm",
      expecting: "Your case is open.")
    try await world.run("open support; press case-1; press escalate", expecting: "Escalated")
    try await world.stopBank()
    try await world.run("open support; fill search abroad", expecting: "1.50 plus 0.4%", not: "Lost or stolen")
    try await world.run("press chat; fill message What are the fees?; press send", expecting: "Not sent yet")
    try await world.quit()
    try await world.startBank()
    try world.backOffice("advance", "--days", "3")
    try await world.relaunch()
    try await world.run("open support/chat", expecting: "1.50 plus 0.4%", not: "Not sent yet")
    try await world.run("open support", expecting: "Refunded")
    try await world.finish()
  }

  @Test func rewards() async throws {
    try await world.run("open rewards; press offer-2", expecting: "Active")
    try world.backOffice("purchase", "--amount", "20")
    try await world.run("press history")
    try await world.watch(for: "Corner Grocer | 60")
    try await world.run(
      "back; press redeem; fill points 1,500; press review; press confirm", expecting: "Points redeemed.")
    try await world.run(history, expecting: "Rewards | Reward | +$15.00")
    #expect(try world.posted == ["15.00"])
    try await world.finish()
  }
}
