import Foundation
import Primitives
import TestKit
import Testing

extension FeatureJourneys {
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
    try await world.run(
      "open payments; press unschedule-1; press confirm; press reveal", expecting: "$33.00", not: "$1,250.00")
    try world.backOffice("advance", "--days", "6")
    #expect(try world.posted == ["20.00", "84.37", "100.00", "33.00"])
    try await world.finish()
  }
}
