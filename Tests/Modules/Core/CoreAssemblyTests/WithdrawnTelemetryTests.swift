import BankTestKit
import CoreAssembly
import CoreAuth
import CoreHTTP
import CoreStorage
import CoreTelemetry
import Operations
import Primitives
import Queries
import SandboxBank
import TestSupport
import Testing

/// What was recorded under a consent, and still waits when the customer withdraws it.
@MainActor
@Suite(.enabled("Settings keeps the consents.") { await Phone.bankKeepsConsents })
struct WithdrawnTelemetryTests {
  private let phone: Phone

  init() async throws {
    phone = try await Phone.signedIn()
    phone.provideConsents()
    await set("analytics", isGiven: true)
    await set("diagnostics", isGiven: true)
  }

  private func set(_ purpose: String, isGiven: Bool) async {
    _ = await phone.setConsent(purpose, isGiven: isGiven).perform(.send)
    await phone.work.settled()
  }

  private var sentEventNames: [String] {
    get throws { try phone.bank.telemetry(of: "demo").filter { $0.purpose != "audit" }.map(\.name) }
  }

  @Test(arguments: [("analytics", ["crash", "later"]), ("diagnostics", ["screen", "later"])])
  func eventsAreDroppedEvenIfTheConsentIsGivenAgain(purpose: String, sent: [String]) async throws {
    phone.services.telemetry.record("screen", for: .analytics)
    phone.services.telemetry.record("crash", for: .diagnostics)
    await set(purpose, isGiven: false)
    await set(purpose, isGiven: true)
    phone.services.telemetry.record("later", for: .analytics)
    await phone.services.telemetry.flush()
    #expect(try sentEventNames == sent)
  }

  @Test func spansAndTheLastCrashAreDroppedAtThePress() async throws {
    try phone.folder.write("home/crash.bin", "")
    _ = try await phone.transfer(cents: 1250).perform(.send)
    await phone.goOffline()
    await set("diagnostics", isGiven: false)
    #expect(!phone.home.has("crash.bin"))
    await phone.goOnline()
    await set("diagnostics", isGiven: true)
    await phone.services.traces.finish()
    let spans = try phone.bank.traces().flatMap { try ExportedSpan.all(in: $0.data) }
    #expect(!spans.map(\.name).contains("payment"))
  }

  @Test func aBatchIsNotRetriedAfterThePress() async throws {
    phone.launch { @MainActor [unowned phone] request, forward in
      guard request.body.text.contains("screen") else { return try await forward(request) }
      _ = try await forward(HTTPRequest("GET", "/attempt"))
      _ = await phone.setConsent("analytics", isGiven: false).perform(.send)
      return HTTPResponse(503)
    }
    phone.provideConsents()
    try await phone.unlock()
    phone.services.telemetry.record("screen", for: .analytics)
    #expect(await !phone.services.telemetry.flush())
    #expect(phone.network.count("/attempt") == 1)
  }
}
