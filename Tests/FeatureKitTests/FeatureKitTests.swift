import DesignSystem
import FeatureKit
import SharedKernel
import TestKit
import Testing

private struct Plain: View {
  typealias Words = KitStrings

  let host: any ScreenHost

  func list(_ model: CachedViewModel<[String]>) -> Screen { screen("T", model, empty: "None") { Text($0.joined()) } }
}

@MainActor
struct FeatureKitTests {
  @Test func aFixedPartWinsOverAParameter() async throws {
    let route = { (pattern: String) in
      Route(pattern) { Scene(CachedViewModel(.constant([pattern, "=", $0["id"]])), Plain.list) }
    }
    let app = ScreenProbe([route("a/:id"), route("a/new")])
    try await app.run("open a/4", expecting: "a/:id=4")
    try await app.run("open a/new", expecting: "a/new=")
    try await app.run("open a/4/more")
    #expect(app.departures == [["a", "4", "more"]])
  }

  @Test func aCachedScreenFollowsItsCacheThroughEveryState() async throws {
    @MainActor final class Cache {
      var items: [String]?
    }
    let (cache, changed) = (Cache(), Signal())
    let query = LiveQuery<[String]>(
      signals: [changed], refresh: { _ in .offline }, read: { cache.items.map { Cached($0) } })
    let app = ScreenProbe([Route("a") { _ in Scene(CachedViewModel(query), Plain.list) }])
    app.go(to: ["a"])
    var seen = [app.text]
    await app.work.settled()
    seen.append(app.text)
    for items in [[], ["x"]] {
      cache.items = items
      changed.send()
      seen.append(app.text)
    }
    #expect(
      seen == [
        ["T", "Loading…"], ["T", "The bank cannot be reached. Check your connection.", "Try again"], ["T", "None"],
        ["T", "x"],
      ])
  }
}
