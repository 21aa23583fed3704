import Queries
import ScreenKit
import ServiceErrors
import TestKit
import Testing

@MainActor
struct PagedViewModelTests {
  private let changed: Signal = Signal()
  private let host: ScreenProbe = ScreenProbe([])
  private let model: PagedViewModel<String, Int>

  init() async {
    let list = PagedQuery<Int>(status: LiveQuery(signals: [changed]) { Cached(()) }) { start, size, filter in
      let rest = (Int(start ?? 1)...12).filter(filter)
      return Page(Array(rest.prefix(size)), next: rest.dropFirst(size).first.map(Int64.init))
    }
    model = PagedViewModel(list, under: .constant("header"), pageSize: 5) { item, _ in String(item) }
    model.appear(in: host)
    await host.work.settled()
  }

  @Test func pagesAreAddedUntilTheLast() async {
    #expect(model.items == Array(1...5))
    await model.showMore()
    await model.showMore()
    #expect(model.items == Array(1...12))
    #expect(!model.hasMore)
  }

  @Test func aSyncKeepsAsManyItemsAsWereShown() async {
    await model.showMore()
    changed.send()
    await host.work.settled()
    #expect(model.items == Array(1...10))
  }

  @Test func onlyTheLatestSearchCounts() async {
    model.find("1")
    model.find(" 2 ")
    await host.work.settled()
    #expect(model.items == [2, 12])
  }

  @Test func aPageThatCannotBeReadIsReported() async {
    let list = PagedQuery<Int>(status: .constant(())) { (_, _, _) throws(ServiceError) in throw .storageDamaged }
    let model = PagedViewModel(list, under: .constant("header"))
    model.appear(in: host)
    await host.work.settled()
    #expect(model.listProblem == .storageDamaged)
  }
}
