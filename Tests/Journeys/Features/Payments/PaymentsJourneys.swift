import Foundation
import Primitives
import ScreenKit
import TestKit
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Payments")

extension FeatureJourneys {
  @Test func payments() async throws {
    try await world.run("open payments; press add-payee")
    try await world.run("fill name Alpine Hut; fill iban at61 1904 3002 3457 3201")
    try await world.run("press review; press confirm")
    try await world.stepUp(expecting: strings["payeeSaved"])
    try await world.run("press done; press payee-4; press edit")
    try await world.run("fill name Alpine Lodge; press review; press confirm")
    try await world.run("press done; press pay; fill amount 20")
    try await world.run("press review; press confirm", expecting: strings["sent"])
    try await world.run("press done; press remove")
    try await world.run("press confirm", expecting: strings["payeeRemoved"])
    try await world.run("open payments; press bill-1; press review; press confirm")
    try await world.run(
      "press done; press payee-3; press pay; fill amount 100; press review",
      expecting: "€92.15", common.validUntil(anyText))
    try await world.run("press confirm")
    try await world.stepUp(expecting: strings["sent"])
    try await world.run(
      history,
      expecting: "Sprachschule Nord | \(accountsStrings["category.payment"]) | -$101.90",
      "City Power | Electricity | -$84.37", "Alpine Lodge")
    try await world.stopBank()
    let day = Day(Date()).adding(days: 5)
    try await world.run("open payments/new; fill payee City")
    try await world.run("fill amount 33; fill date \(day); press review")
    try await world.run("press confirm", expecting: common.queuedAdvice)
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try await world.run("open payments; press unschedule-1; press confirm")
    try await world.run("press reveal", expecting: "$33.00", not: "$1,250.00")
    try world.backOffice("advance", "--days", "6")
    #expect(try world.posted == ["20.00", "84.37", "100.00", "33.00"])
    try await world.finish()
  }
}
