import ScreenKit
import TestKit
import TestSupport
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Cards")

extension FeatureJourneys {
  @Test func cards() async throws {
    try await world.run(
      "open cards",
      expecting: "Debit card | •••• ", strings["status.active"],
      not: "•••• ••••")
    try await world.run("press card-2; press activate")
    try await world.run("fill mail-code \(world.mailedCode)")
    try await world.run("press activate", expecting: strings["activated"])
    try await world.run(
      "open cards; press card-1; press freeze",
      expecting: strings["status.frozen"],
      not: common.unconfirmed)
    let purchase = try world.backOffice("purchase", "--amount", "5")
    #expect(purchase.output == "Declined: the card is frozen.\n")
    try await world.run("press unfreeze; press limits")
    try await world.run("fill per-payment 50; press save; press done")
    try await world.run("press pin; fill pin 2580; fill again 2580; press save")
    try await world.stepUp(expecting: strings["pinChanged"])
    #expect(try world.backOffice("purchase", "--amount", "50").status == 0)
    #expect(try world.backOffice("purchase", "--amount", "51").status == 1)
    try await world.run(
      "press done; press lost; press confirm; open cards",
      expecting: strings["status.lost"], strings["status.inactive"])
    try await world.finish()
  }
}
