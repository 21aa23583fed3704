import TestKit
import TestSupport
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Support")

extension FeatureJourneys {
  @Test func support() async throws {
    try await world.run("open accounts; press account-1")
    try await world.run("press transaction-2; press dispute; fill reason 2")
    try await world.run("press review; press confirm", expecting: strings["opened"])
    try await world.run("open support; press case-1")
    try await world.run("press escalate", expecting: strings["status.escalated"])
    try await world.stopBank()
    try await world.run(
      "open support; fill search abroad",
      expecting: "1.50 plus 0.4%",
      not: "Lost or stolen")
    try await world.run("press chat; fill message What are the fees?")
    try await world.run("press send", expecting: strings["queued"])
    try await world.quit()
    try await world.startBank()
    try world.backOffice("advance", "--days", "3")
    try await world.relaunch()
    try await world.run(
      "open support/chat",
      expecting: "1.50 plus 0.4%",
      not: strings["queued"])
    try await world.run("open support", expecting: strings["status.refunded"])
    try await world.run(
      history,
      expecting: "| \(accountsStrings["refund"]) | +$",
      accountsStrings["dispute.refunded"])
    try await world.run(
      "press transaction-1",
      expecting: accountsStrings["refund"],
      not: accountsStrings["category.income"])
    try await world.finish()
  }

  @Test(.enabled(if: try Project.has(feature: "Payments"), "It disputes a payment to a payee."))
  func aDisputedPaymentSaysSoAndTheDisputeCanFail() async throws {
    try await world.run("open payments/new; fill amount 20")
    try await world.run("press review; press confirm; press done")
    try await world.run(history)
    try await world.run("press transaction-1; press dispute")
    try await world.run("press review; press confirm")
    try await world.run(
      "press done",
      expecting: "\(accountsStrings["status.booked"]) | \(accountsStrings["dispute.open"])",
      not: accountsStrings["dispute"])
    try world.backOffice("advance", "--days", "11")
    try await world.run("press case")
    try await world.run("press refresh", expecting: strings["status.rejected"])
    try await world.run(
      history + "; press refresh",
      expecting: accountsStrings["dispute.rejected"])
    #expect(try world.posted == ["20.00"])
    try await world.finish()
  }

  @Test func anUnsentMessageIsUnreadableOnDisk() async throws {
    try await world.stopBank()
    try await world.run("open support/chat; fill message Unsent question")
    try await world.run("press send", expecting: strings["queued"])
    #expect(try world.appFiles(holding: ["Unsent"]) == [])
  }
}
