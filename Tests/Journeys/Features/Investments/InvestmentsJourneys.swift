import TestKit
import Testing

extension FeatureJourneys {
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
}
