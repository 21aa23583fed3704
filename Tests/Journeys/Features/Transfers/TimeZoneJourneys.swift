import Foundation
import Primitives
import TestKit
import TestSupport
import Testing

@MainActor
struct TimeZoneJourneys {
  /// The two zones are 26 hours apart, so they never have the same date.
  @Test(arguments: [("Pacific/Kiritimati", "Etc/GMT+12"), ("Etc/GMT+12", "Pacific/Kiritimati")])
  func formsHistoryAndStatementsUseTheBanksDay(bankZone: String, deviceZone: String) async throws {
    let world = try await World(timeZone: bankZone, deviceTimeZone: deviceZone)
    let zone = try #require(TimeZone(identifier: bankZone))
    try await world.signIn()
    let today = Day(Date(), in: zone)
    try await world.run("open transfers/new; fill amount 7.77; fill date \(today)")
    try await world.run("press review; press confirm")
    try await world.run("open accounts; press account-1; press statement")
    try await world.run("fill from \(today); press export")
    // Midnight may have passed at the bank meanwhile.
    guard Day(Date(), in: zone) == today else { return }
    #expect(try world.posted == ["7.77"])
    let csv = try world.folder.read("exports/statement-\(today).csv")
    let lines = csv.split(separator: "\r\n")
    #expect(lines.count { $0.hasPrefix("\(today),") && $0.contains("-7.77") } == 1)
  }
}
