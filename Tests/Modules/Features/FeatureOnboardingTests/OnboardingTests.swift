import BankTestKit
import Foundation
import LinuxCrypto
import SandboxBank
import TestKit
import Testing

@testable import FeatureOnboarding

@MainActor
struct OnboardingTests {
  private let phone: Phone
  private let app: ScreenProbe
  private let registration =
    "fill username newcomer; fill email new@example.com; fill password a long password; press register"

  init() async throws {
    phone = try Phone(hasProducts: false)
    app = try await phone.probe(
      OnboardingFeature(
        dependencies: .init(backend: phone.backend, home: phone.valueStorage, entropy: phone.entropy)))
  }

  private func identify(born: String, in country: String, document: String = "X 12345") async throws {
    try await app.run(registration)
    try await app.run(
      """
      fill mail-code \(phone.mailedCode); press verify; press accept; fill name New Customer; \
      fill birth-date \(born); fill country \(country); fill document \(document); press next
      """
    )
  }

  @Test(arguments: [
    ("2009-01-15", "us", "Approved."), ("2009-01-16", "US", "Declined"), ("1990-01-31", "new z", "Referred"),
  ])
  func theBankDecides(born: String, country: String, answer: String) async throws {
    try await identify(born: born, in: country)
    let code = try #require(TOTP(base32: app.value(after: "Key"))).code(step: TOTP.step(at: phone.time.now))
    try await app.run("fill code \(code); press verify", expecting: answer)
    guard answer == "Referred" else { return }
    try phone.bank.runAhead(days: 2)
    try await app.run("press check", expecting: "Approved.")
  }

  @Test(arguments: [
    ("2030-01-01", "US", "12345", "in the past"), ("1990-01-01", "", "12345", "from the list"),
    ("1990-01-01", "US", "1", "5 characters"),
  ])
  func identityDetailsAreChecked(born: String, country: String, document: String, problem: String) async throws {
    try await identify(born: born, in: country, document: document)
    #expect(app.shows(problem))
  }

  @Test func countriesAreNamedAndSortedInTheLanguage() {
    let countries = Country.all(in: Locale(identifier: "de"))
    #expect(countries.prefix(2).map(\.name) == ["Afghanistan", "Ägypten"])
    #expect(Set(countries.map(\.code)).intersection(["US", "GB", "AQ", "XK", "EU", "ZZ"]) == ["US", "GB", "AQ", "XK"])
  }

  @Test func aRegistrationIsCheckedAndSurvivesALostReply() async throws {
    try await app.run("fill username a b; press register", expecting: "3 to 32")
    try await app.run(registration.replacing("newcomer", with: "demo"), expecting: "is taken")
    phone.network.fault = { _ in .loseReply }
    try await app.run(registration, expecting: "not answering")
    phone.network.fault = { _ in nil }
    try await app.run("press register; press resend", expecting: "Step 2 of 5")
    try await app.run("open onboarding; fill password not the password; press resume", expecting: "password is wrong")
    try await app.run("press start-over; press confirm", expecting: "Username")
  }
}
