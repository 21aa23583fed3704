import Foundation
import Queries
import ServiceErrors
import Testing

@MainActor
struct QueryTests {
  private struct Item: Identifiable {
    let id: String
  }

  @Test func aCombinedQueryIsAsOldAsItsOlderPart() throws {
    let older = LiveQuery { Cached(1, fetchedAt: Date(timeIntervalSince1970: 10)) }
    let newer = LiveQuery { Cached(2, fetchedAt: Date(timeIntervalSince1970: 20)) }
    let sum = try newer.combined(with: older, +).read()
    #expect(sum?.value == 3)
    #expect(sum?.fetchedAt == Date(timeIntervalSince1970: 10))
  }

  @Test func aCombinedQueryWaitsForBothAndReportsEithersFailure() async throws {
    let unanswered = LiveQuery<Int>(refresh: { _ in .offline }, read: { nil })
    let sum = LiveQuery.constant(1).combined(with: unanswered, +)
    #expect(try sum.read() == nil)
    #expect(await sum.refresh(.now) == .offline)
  }

  @Test func aMissingItemIsNotFound() throws {
    let list = LiveQuery.constant([Item(id: "a")])
    #expect(try list.item("a").read()?.value.id == "a")
    #expect(throws: ServiceError.notFound) { try list.item("b").read() }
  }

  @Test func aFilterOnAMappedListSeesTheMappedItems() async throws {
    let numbers = PagedQuery<Int>(status: .constant(())) { _, size, filter in
      Page(Array((1...9).filter(filter).prefix(size)), next: 7)
    }
    let page = try await numbers.map { $0 * 10 }.filter { $0 > 30 }.page(nil, 2) { $0 != 50 }
    #expect(page.items == [40, 60])
    #expect(page.next == 7)
  }

  @Test func aSubscriptionReactsOnlyWhileItIsKept() {
    let signal = Signal()
    var count = 0
    do {
      let subscription = Subscription(to: [signal]) { count += 1 }
      withExtendedLifetime(subscription) { signal.send() }
    }
    signal.send()
    #expect(count == 1)
  }

  @Test func settlingWaitsForWorkThatOtherWorkStarted() async {
    let work = BackgroundWork()
    var steps: [Int] = []
    work.start {
      steps.append(1)
      work.start { steps.append(2) }
    }
    await work.settled()
    #expect(steps == [1, 2])
  }
}
