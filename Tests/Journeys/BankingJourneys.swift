import Foundation
import Primitives
import TestKit
import TestSupport
import Testing

/// Signing in, reading offline, and moving money exactly once.
@MainActor @Suite(.serialized)
struct BankingJourneys {
  @Test func afterOneOnlineLaunchEveryFeatureWorksWithTheBankStopped() async throws {
    let world = try await World.signedIn()
    try await world.run(
      "open transfers/new; fill amount 12.50; press review; press confirm", expecting: "Transfer sent.")
    try await world.quit()
    try await world.stopBank()
    try await world.relaunch()
    try await world.run("open accounts; press reveal", expecting: "Offline.", "Savings | $24,512.50")
    try await world.run("press account-1; press reveal", expecting: "Savings | Transfer | -$12.50", "Payroll")
    let ids = Set(try Program.run([Project.program("bankapp"), "routes"]).lines.map { $0.prefix { $0 != "\t" } })
    for id in ids {
      try await world.run("open \(id)")
      // A feature that has just been scaffolded is switched off.
      #expect(
        world.route == "bankapp://v1/\(id)" && (world.state == "content" || world.shows("switched off")),
        "\(world.text)")
    }
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try await world.run("open transfers/new; fill amount 501; press review; press confirm")
    try await world.stepUp(expecting: "Transfer sent.")
    #expect(try world.posted == ["12.50", "501.00"])
    try await world.finish()
  }

  @Test func withHalfOfAllRepliesLostEachOfFiftyTransfersPostsOnce() async throws {
    let world = try await World("--fault", "drop-response=0.5")
    try await world.signIn()
    let amounts = (10..<60).map { "1.\($0)" }
    for amount in amounts {
      try await world.run("open transfers/new")
      for _ in 1...20 where world.state == "failed" { try await world.run("press retry") }
      try await world.run("fill amount \(amount); press review; press confirm", not: "It was not done")
    }
    #expect(try world.posted == amounts)
    try await world.finish()
  }

  @Test func nothingInTheHomeIsReadableAndSignOutWipesIt() async throws {
    let world = try await World.signedIn()
    try await world.run(
      "open transfers/new; fill amount 123.45; fill note Birthday present; press review; press confirm")
    try await world.stopBank()
    try await world.run("open support/chat; fill message Unsent question; press send", expecting: "Not sent yet")
    let secrets = [
      try world.password, "correct horse", "Everyday", "Demo Customer", "example.com", "123.45", "24500.00", "Birthday",
      "Unsent", "Payroll", "DE8937", "login-", try world.field("from", of: "ledger")[0],
    ]
    let files = try world.folder.snapshot().filter { $0.key.hasPrefix("app/") }
    #expect(["cache.db", "outbox.db", "vault.json", "app.log"].allSatisfy { files["app/" + $0] != nil })
    for (name, bytes) in files { #expect(secrets.filter { Data(bytes).range(of: $0.data) != nil } == [], "\(name)") }
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try await world.run("open authentication/sign-out; press sign-out", expecting: "You are signed out.")
    try await world.finish()
    #expect(try world.folder.snapshot().keys.filter { $0.hasPrefix("app/") } == ["app/flags.json"])
  }

  @Test func aSecondProcessOnOneHomeWaitsForTheFirst() async throws {
    let world = try await World.signedIn()
    let second = try RunningProgram(world.command)
    for step in ["fill passcode correct horse", "press unlock"] { try second.write(step) }
    try await world.run("open transfers/new; fill amount 5; press review; press confirm")
    let waiting = Task { await second.nextLine() }
    try await world.quit()
    #expect(await waiting.value?.contains("Unlock") == true)
    #expect(await second.nextLine()?.contains("All services") == true)
    #expect(try await second.stop() == 0)
    #expect(try world.posted == ["5.00"])
  }

  @Test func killedAtAnyMomentOfAPaymentItPaysAtMostOnceAndSaysWhich() async throws {
    let world = try await World("--fault", "drop-response=0.3", "--fault", "drop-request=0.3")
    try await world.signIn()
    var chance = SeededGenerator(seed: 1)
    for amount in (10..<22).map({ "2.\($0)" }) {
      try await world.run("open transfers/new")
      for _ in 1...20 where world.state == "failed" { try await world.run("press retry") }
      try await world.run("fill amount \(amount); press review")
      try world.app?.write("press confirm")
      try await Task.sleep(for: .milliseconds(chance.number(below: 1 << chance.number(below: 10))))
      try await world.quit(by: SIGKILL)
      try await world.relaunch()
      for _ in 1...20 where world.shows("Outcome unknown") { try await world.run("press send-pending") }
      try await world.run("press reveal")
      let count = try world.posted.count { $0 == amount }
      #expect(count <= 1 && !world.shows("$\(amount) | \(count == 1 ? "Not done" : "Done")"), "\(world.text)")
    }
    try await world.finish()
  }

  @Test func aCrashIsReportedOnTheNextLaunchWithNothingButOffsets() async throws {
    let world = try await World.signedIn()
    try await world.run("open settings/consents; press diagnostics", expecting: "Send crash reports | On")
    try await world.quit(by: SIGSEGV)
    try await world.relaunch()
    let report = try #require(world.backOffice("telemetry").lines.first { $0.contains("\"crash\"") })
    #expect(report.contains(/"fields":\{"frames":"[-0-9a-f ]+","signal":"11"\}/))
  }

  @Test func aPreloadedLibraryIsShownAndReported() async throws {
    let world = try await World.signedIn()
    try await world.quit()
    let run = try Program.run(
      world.command, input: "fill passcode correct horse\npress unlock",
      environment: ["LD_PRELOAD": "libm.so.6", "LC_ALL": "C"])
    #expect(run.output.contains("Another program may be able to read"))
    #expect(try world.backOffice("telemetry").output.contains("preloaded_library"))
  }

  @Test func signInThroughABrowserCanBeCancelledAndBegunAgain() async throws {
    let world = try await World()
    try await world.launch()
    try await world.run("press browser; press cancel", expecting: "Username")
    try await world.run("press browser")
    let page = try world.value(after: "Open this address in a browser on this device:")
    let anchor = try JSONSerialization.jsonObject(with: Data(world.folder.bytes("bank/profile.json"))) as? [String: Any]
    try world.folder.write("anchor.pem", anchor?["trust_anchor"] as? String ?? "")
    let form = "username=demo&password=\(try world.password)&otp=\(try await world.code())"
    try world.app?.write("press wait")
    let browser = try Program.run([
      "curl", "--silent", "--location", "--noproxy", "*", "--cacert", world.folder["anchor.pem"], "--data", form, page,
    ])
    #expect(browser.output == "You can return to the app.")
    #expect(await world.app?.nextLine()?.contains("Choose a passcode") == true)
    try await world.run("fill passcode correct horse; press save", expecting: "Total balance")
    try await world.finish()
  }

  @Test func aKillSwitchIsPushedToTheOpenApp() async throws {
    let world = try await World.signedIn()
    try await world.run("open cards", expecting: "Debit card")
    try world.backOffice("flag", "cards=0")
    try await world.watch(for: "This feature is switched off.")
  }
}
