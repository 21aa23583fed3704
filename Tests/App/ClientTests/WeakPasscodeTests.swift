import AppShell
import BankComposition
import BankTestKit
import Primitives
import SessionModel
import TestKit
import Testing

@MainActor
struct WeakPasscodeTests {
  @Test func itUnlocksAndTheAppAsksForABetterOne() async throws {
    let phone = try await Phone.signedIn()
    try await phone.forcePasscode(Secret("12345678"))
    let registry = try BankApplication.makeRegistry(services: phone.services)
    let app = MoneyActionTests.Driver(app: AppCoordinator(registry: registry, services: phone.services))
    let shell = ShellStrings.english

    try await app.run("fill passcode 12345678; press unlock", expecting: shell.services, shell.weakPasscode)
    try await app.run("press better-passcode; fill current 12345678; fill passcode password")
    try await app.run("press save", expecting: SessionError.easyToGuess.english)
    try await app.run("fill current 87654321; fill passcode violet-harbour-91")
    try await app.run("press save", expecting: SessionError.wrongPasscode(attemptsLeft: 9).english)
    try await app.run("fill current 12345678; fill passcode violet-harbour-91; press save", not: shell.weakPasscode)
    try await app.run("press lock; fill passcode violet-harbour-91; press unlock")
    try await app.run("open ", expecting: shell.services, not: shell.weakPasscode)
  }
}
