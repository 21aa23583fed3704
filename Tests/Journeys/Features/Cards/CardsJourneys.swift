import TestKit
import TestSupport
import Testing

extension FeatureJourneys {
  @Test func cards() async throws {
    try await world.run("open cards", expecting: "Debit card | •••• ", "Active", not: "•••• ••••")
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
      "Not activated")
    try await world.finish()
  }
}
