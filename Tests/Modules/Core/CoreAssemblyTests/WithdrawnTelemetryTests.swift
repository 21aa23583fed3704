import BankTestKit
import CoreAssembly
import CoreAuth
import CoreHTTP
import CoreOffline
import CoreStorage
import CoreTelemetry
import Operations
import Primitives
import Queries
import SandboxBank
import SessionModel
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

  @Test(arguments: [true, false], [true, false])
  func nothingLeavesAfterALockOrAnOutageUntilTheConsentsAreFetched(isLocked: Bool, isWithdrawn: Bool) async throws {
    let other = try await Phone.signedIn(beside: phone)
    await phone.traces.finish()
    if isLocked { phone.session.lock(because: .requested) } else { await phone.goOffline() }
    let tracesBefore = try phone.bank.traces().count
    for purpose in ["analytics", "diagnostics"] where isWithdrawn {
      _ = await other.setConsent(purpose, isGiven: false).perform(.send)
    }
    await other.work.settled()

    phone.network.fault = { $0.path.last == "consents" ? .status(404) : nil }
    if isLocked {
      await #expect(throws: SessionError.self) { try await phone.session.unlock(passcode: Secret("wrong")) }
      await phone.traces.finish()
      try await phone.unlock()
    }
    await phone.sync()
    phone.services.telemetry.record("screen", for: .analytics)
    #expect(await !phone.services.telemetry.flush())
    await phone.traces.finish()
    #expect(try phone.bank.traces().count == tracesBefore)
    #expect(try sentEventNames == [])

    await phone.goOnline()
    await phone.services.telemetry.flush()
    await phone.traces.finish()
    #expect(try (phone.bank.traces().count == tracesBefore) == isWithdrawn)
    #expect(try sentEventNames == (isWithdrawn ? [] : ["screen"]))
  }

  @Test func aWithdrawalThatIsOnlyAcceptedGoesOnHolding() async throws {
    phone.network.fault = { $0.method == "PUT" ? .status(202) : nil }
    await set("analytics", isGiven: false)
    await phone.sync()
    try #require(try phone.bankHasConsent("analytics"))
    phone.services.telemetry.record("screen", for: .analytics)
    await phone.services.telemetry.flush()
    #expect(try sentEventNames == [])

    phone.network.fault = { _ in nil }
    phone.session.lock(because: .requested)
    phone.time.advance(by: 600)
    try await phone.unlock()
    await phone.sync()
    #expect(try !phone.bankHasConsent("analytics"))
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
