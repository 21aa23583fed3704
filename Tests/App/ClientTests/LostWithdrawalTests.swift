import AppShell
import BankComposition
import BankTestKit
import CoreAssembly
import CoreBackend
import CoreTelemetry
import SandboxBank
import TestKit
import TestSupport
import Testing

@MainActor
struct LostWithdrawalTests {
  @Test func theCustomerIsToldAndNothingIsSentWhileTheConsentsStand() async throws {
    let phone = try await Phone.signedIn()
    try phone.folder.write("home/unsent.json", "{")
    phone.launch()
    let registry = try BankApplication.makeRegistry(services: phone.services)
    phone.consents = ConsentSource(feeds: []) { _ in true }
    let app = MoneyActionTests.Driver(app: AppCoordinator(registry: registry, services: phone.services))
    let notice = ShellStrings.english.lostWithdrawals

    try await app.run("fill passcode correct horse; press unlock", expecting: notice)
    try await app.run("press understood", not: notice)
    phone.services.telemetry.record("screen", for: .analytics)
    await phone.services.telemetry.flush()
    await phone.traces.finish()
    #expect(try phone.bank.telemetry(of: "demo").allSatisfy { $0.purpose == "audit" })
    #expect(try phone.bank.traces().isEmpty)
  }
}
