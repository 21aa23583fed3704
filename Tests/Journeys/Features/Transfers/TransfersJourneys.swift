import AppShell
import Foundation
import Primitives
import ScreenKit
import TestKit
import TestSupport
import Testing

private let strings: StringCatalog = StringCatalog(feature: "Transfers")

extension BankingJourneys {
  @Test func aTransferShowsOfflineAndALargeOneNeedsACode() async throws {
    let world = try await World.signedIn()
    try await world.run("open transfers/new; fill amount 12.50")
    try await world.run("press review; press confirm", expecting: strings["sent"])
    try await world.quit()
    try await world.stopBank()
    try await world.relaunch()
    try await world.run(
      "open accounts; press reveal",
      expecting: shell.offline, "Savings | $24,512.50")
    try await world.run(
      "press account-1; press reveal",
      expecting: "Savings | \(accountsStrings["category.transfer"]) | -$12.50",
      "Payroll")
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try await world.run("open transfers/new; fill amount 501")
    try await world.run("press review; press confirm")
    try await world.stepUp(expecting: strings["sent"])
    #expect(try world.posted == ["12.50", "501.00"])
    try await world.finish()
  }

  @Test func aTransferIsUnreadableOnDisk() async throws {
    let world = try await World.signedIn()
    try await world.run("open transfers/new; fill amount 123.45")
    try await world.run("fill note Birthday present; press review; press confirm")
    let account = try world.field("from", of: "ledger")[0]
    #expect(try world.appFiles(holding: ["123.45", "Birthday", account]) == [])
  }

  @Test func withHalfOfAllRepliesLostEachOfFiftyTransfersPostsOnce() async throws {
    let world = try await World("--fault", "drop-response=0.5")
    try await world.signIn()
    let amounts = (10..<60).map { "1.\($0)" }
    for amount in amounts {
      try await world.run("open transfers/new")
      for _ in 1...20 where world.state == "failed" {
        try await world.run("press retry")
      }
      try await world.run("fill amount \(amount)")
      try await world.run("press review; press confirm", not: common.notDone)
    }
    #expect(try world.posted == amounts)
    try await world.finish()
  }

  @Test func aSecondProcessOnOneHomeWaitsForTheFirst() async throws {
    let world = try await World.signedIn()
    let second = try RunningProgram(world.command)
    for step in ["fill passcode correct horse", "press unlock"] { try second.write(step) }
    try await world.run("open transfers/new; fill amount 5")
    try await world.run("press review; press confirm")
    let waiting = Task { await second.nextLine() }
    try await world.quit()
    let firstScreen = try #require(await waiting.value)
    #expect(try firstScreen.contains(authenticationStrings["unlock"]))
    #expect(await second.nextLine()?.contains(shell.services) == true)
    #expect(try await second.stop() == 0)
    #expect(try world.posted == ["5.00"])
  }

  @Test func killedAtAnyMomentOfAPaymentItPaysAtMostOnceAndSaysWhich() async throws {
    let world = try await World("--fault", "drop-response=0.3", "--fault", "drop-request=0.3")
    try await world.signIn()
    var chance = SeededGenerator(seed: 1)
    for amount in (10..<22).map({ "2.\($0)" }) {
      try await world.run("open transfers/new")
      for _ in 1...20 where world.state == "failed" {
        try await world.run("press retry")
      }
      try await world.run("fill amount \(amount); press review")
      try world.app?.write("press confirm")
      let delay = chance.number(below: 1 << chance.number(below: 10))
      try await Task.sleep(for: .milliseconds(delay))
      try await world.quit(by: SIGKILL)
      try await world.relaunch()
      for _ in 1...20 where world.shows(common.stateUnknown) {
        try await world.run("press send-pending")
      }
      try await world.run("press reveal")
      let count = try world.posted.count { $0 == amount }
      let wrongState = count == 1 ? common.stateFailed : common.stateDone
      #expect(count <= 1, "\(world.text)")
      #expect(!world.shows("$\(amount) | \(wrongState)"), "\(world.text)")
    }
    try await world.finish()
  }
}
