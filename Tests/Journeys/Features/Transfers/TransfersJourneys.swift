import Foundation
import Primitives
import TestKit
import TestSupport
import Testing

extension BankingJourneys {
  @Test func aTransferShowsOfflineAndALargeOneNeedsACode() async throws {
    let world = try await World.signedIn()
    try await world.run(
      "open transfers/new; fill amount 12.50; press review; press confirm", expecting: "Transfer sent.")
    try await world.quit()
    try await world.stopBank()
    try await world.relaunch()
    try await world.run("open accounts; press reveal", expecting: "Offline.", "Savings | $24,512.50")
    try await world.run("press account-1; press reveal", expecting: "Savings | Transfer | -$12.50", "Payroll")
    try await world.quit()
    try await world.startBank()
    try await world.relaunch()
    try await world.run("open transfers/new; fill amount 501; press review; press confirm")
    try await world.stepUp(expecting: "Transfer sent.")
    #expect(try world.posted == ["12.50", "501.00"])
    try await world.finish()
  }

  @Test func aTransferIsUnreadableOnDisk() async throws {
    let world = try await World.signedIn()
    try await world.run(
      "open transfers/new; fill amount 123.45; fill note Birthday present; press review; press confirm")
    #expect(try world.appFiles(holding: ["123.45", "Birthday", world.field("from", of: "ledger")[0]]) == [])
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
}
