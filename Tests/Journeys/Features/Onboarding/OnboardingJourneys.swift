import Foundation
import LinuxCrypto
import TestKit
import TestSupport
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Onboarding")

extension FeatureJourneys {
  @Test(.enabled(if: try Project.has(feature: "Settings"), "It reads the new profile."))
  func onboarding() async throws {
    try await world.run("open authentication/sign-out")
    try await world.run("press sign-out; press register")
    try await world.run("fill username newcomer; fill email new@example.com")
    try await world.run("fill password violet-harbour-91; press register")
    try await world.run("fill mail-code \(world.mailedCode)")
    try await world.run("press verify; press accept")
    try await world.launch()
    try await world.run("open onboarding")
    try await world.run("fill password violet-harbour-91; press resume")
    try await world.run("fill name New Customer; fill birth-date 1/31/1990")
    try await world.run("fill country us; fill document X12345; press next")
    let key = try world.value(after: strings["key"])
    let code = try #require(TOTP(base32: key)).code(step: TOTP.step(at: Date()))
    try await world.run("fill code \(code); press verify; press sign-in")
    try await world.signIn(as: "newcomer", password: "violet-harbour-91")
    try await world.run("open settings", expecting: "New Customer")
    try await world.finish()
  }
}
