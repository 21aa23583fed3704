import TestKit
import TestSupport
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Rewards")

extension FeatureJourneys {
  @Test(.enabled(if: try Project.has(feature: "Cards"), "It pays by card."))
  func rewards() async throws {
    try await world.run("open rewards; press offer-2", expecting: strings["active"])
    try world.backOffice("purchase", "--amount", "20")
    try await world.run("press history")
    try await world.watch(for: "Corner Grocer | 60")
    try await world.run("back; press redeem; fill points 1,500; press review")
    try await world.run("press confirm", expecting: strings["paidOut"])
    try await world.run(
      history,
      expecting: "Rewards | \(accountsStrings["category.reward"]) | +$15.00")
    #expect(try world.posted == ["15.00"])
    try await world.finish()
  }
}
