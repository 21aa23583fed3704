import TestKit
import TestSupport
import Testing

private let settingsStrings: StringCatalog = StringCatalog(feature: "Settings")

extension FeatureJourneys {
  @Test(
    .enabled(if: try Project.has(feature: "Settings") && Project.has(feature: "Investments"), "It erases an investor."))
  func erasureSellsHoldingsAndCollectsTheLoanBeforeItPaysOut() async throws {
    try await world.run("open settings/erasure; fill iban DE89370400440532013000; press review; press confirm")
    try await world.stepUp(expecting: settingsStrings["erasureAsked"])
    try world.backOffice("advance", "--days", "31").checked()
    let kinds = try world.field("kind", of: "ledger")
    #expect(kinds.suffix(6) == ["investment", "investment", "loan", "closing", "closing", "closing"])
    try await world.finish()
  }
}
