import BankTestKit
import DesignSystem
import Testing

/// What holds for the screens of every feature, a new one included.
@MainActor
struct EveryScreenTests {
  @Test func nothingIsDestroyedByOnePress() async throws {
    let presses = try await ScreenCrawler(.signedIn()).crawl()
    let destructive = presses.filter(\.isDestructive)
    #expect(!destructive.isEmpty)
    #expect(destructive.filter { !$0.screenAfter.isSheet || !$0.writes.isEmpty }.map(\.path) == [])
    #expect(presses.filter { $0.writes.contains("DELETE") }.map(\.path) == [])
  }

  @Test(arguments: [true, false])
  func everyEmptyScreenLeadsSomewhere(hasProducts: Bool) async throws {
    let phone = try Phone(transactions: 0, hasProducts: hasProducts)
    try await phone.signIn(as: "neighbour")
    let empty = try await ScreenCrawler(phone).crawl().filter { $0.screenAfter.state == .empty }
    #expect(!empty.isEmpty)
    let deadEnds = empty.filter { $0.screenAfter.actions.count == $0.screenAfter.toolbar.count }
    #expect(deadEnds.map(\.path) == [])
  }
}
