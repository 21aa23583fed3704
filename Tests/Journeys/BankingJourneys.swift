import Foundation
import Primitives
import TestKit
import TestSupport
import Testing

/// Signing in, reading offline, and what stays on disk. Features add to it in `Features/<Name>`.
@MainActor @Suite(.serialized)
struct BankingJourneys {
  @Test func afterOneOnlineLaunchEveryFeatureWorksWithTheBankStopped() async throws {
    let world = try await World.signedIn()
    try await world.quit()
    try await world.stopBank()
    try await world.relaunch()
    try await world.run("open accounts; press reveal", expecting: "Offline.", "Savings | $24,500.00")
    try await world.run("press account-1", expecting: "Payroll")
    let ids = Set(try Program.run([Project.program("bankapp"), "routes"]).lines.map { $0.prefix { $0 != "\t" } })
    for id in ids {
      try await world.run("open \(id)")
      // A feature that has just been scaffolded is switched off.
      #expect(
        world.route == "\(linkPrefix)\(id)" && (world.state == "content" || world.shows("switched off")),
        "\(world.text)")
    }
    try await world.finish()
  }

  @Test func nothingInTheHomeIsReadableAndSignOutWipesIt() async throws {
    let world = try await World.signedIn()
    try await world.run("open accounts; press account-1; press nickname; fill nickname Groceries; press save")
    let secrets = [
      try world.password, "correct horse", "Everyday", "Groceries", "Demo Customer", "example.com", "24500.00",
      "Payroll",
      "DE8937", "login-", "acc-",
    ]
    #expect(["cache.db", "outbox.db", "vault.json", "app.log"].allSatisfy { world.folder.has("app/" + $0) })
    #expect(try world.appFiles(holding: secrets) == [])
    try await world.run("open authentication/sign-out; press sign-out", expecting: "You are signed out.")
    try await world.finish()
    #expect(try world.folder.snapshot().keys.filter { $0.hasPrefix("app/") } == ["app/flags.json"])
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
    try await world.run("open accounts", expecting: "Everyday")
    try world.backOffice("flag", "accounts=0")
    try await world.watch(for: "This feature is switched off.")
  }

  @Test func aFlagThatNoFeatureHasIsWarnedOf() async throws {
    let world = try await World()
    let run = try world.backOffice("flag", "acounts=0", "accounts=100").checked()
    #expect(run.errors.matches(of: /no feature has the flag '(\w+)'/).map(\.1) == ["acounts"])
  }
}
