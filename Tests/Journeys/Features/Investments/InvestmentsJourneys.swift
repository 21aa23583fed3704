import TestKit
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Investments")

extension FeatureJourneys {
  @Test func investments() async throws {
    try await world.run(
      "open investments; press wrld; press reveal",
      expecting: strings["course", "60", anyText, anyText],
      strings["units"] + " | 25.5", strings["cost"] + " | $2,866.20", strings["gain"])
    try await world.run("press buy; fill units 0.25; press review; press confirm")
    try await world.run("press done; press sell; fill units 1.125")
    try await world.run("press review; press confirm; press done")
    try await world.run("press reveal", expecting: strings["units"] + " | 24.625")
    try await world.run(
      "open investments/orders",
      expecting: strings["sell"] + " WRLD", strings["buy"] + " WRLD",
      strings["status.executed"])
    try world.backOffice("advance", "--days", "3")
    try await world.watch(for: strings["status.settled"])
    try await world.run(
      history,
      expecting: "World Equity Fund | \(accountsStrings["category.investment"]) | +$")
    try await world.finish()
  }
}
