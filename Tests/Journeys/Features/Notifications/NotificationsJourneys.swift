import ScreenKit
import TestKit
import TestSupport
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Notifications")

extension FeatureJourneys {
  @Test(.enabled(if: try Project.has(feature: "Cards"), "It pays by card."))
  func notifications() async throws {
    try await world.run("open notifications", expecting: strings["unread", "2"])
    try world.backOffice("purchase", "--amount", "5", "--merchant", "Kiosk")
    try await world.watch(for: strings["unread", "3"])
    try await world.run("press notification-1", expecting: "Everyday", "Kiosk")
    try await world.stopBank()
    try await world.run("back", expecting: strings["unread", "2"])
    try await world.run(
      "press preferences; press cards",
      expecting: "\(strings["topic.cards"]) | \(common.off)")
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try world.backOffice("purchase", "--amount", "6", "--merchant", "Bakery")
    try await world.run(
      "open notifications; press refresh",
      expecting: strings["unread", "2"],
      not: "Bakery")
    try await world.finish()
  }
}
