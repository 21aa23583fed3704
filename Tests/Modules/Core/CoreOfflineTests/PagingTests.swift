import BankTestKit
import CoreBackend
import DomainAccount
import Queries
import Testing

@MainActor
struct PagingTests {
  @Test(arguments: [1, 7, 1000], [false, true])
  func pagesHoldEveryItemOnceNewestFirst(size: Int, isFiltered: Bool) async throws {
    let phone = try await Phone.signedIn(transactions: 40)
    _ = phone.provideAccounts()
    await phone.sync()
    let feed = CachedAccounts.history(try phone.atBank(CachedAccounts.feed)[0].id)
    let newestFirst = try phone.atBank(feed).map(\.id).reversed()
    let wanted = newestFirst.enumerated().filter { !isFiltered || $0.offset % 3 == 0 }.map(\.element)

    var ids: [String] = []
    var start: Int64?
    repeat {
      let page = try await phone.backend.paged(feed).page(start, size) { wanted.contains($0.id) }
      #expect((1...size).contains(page.items.count))
      ids += page.items.map(\.id)
      start = page.next
    } while start != nil
    #expect(ids == wanted)
  }
}
