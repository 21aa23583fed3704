import BankTestKit
import CoreAPI
import CoreBackend
import CoreHTTP
import CoreOffline
import Foundation
import Primitives
import Queries
import ServiceErrors
import Testing

/// Plain lists, from a server that gives prepared pages.
@MainActor
struct PagedListTests {
  private struct Thing: Decodable {
    let key: Int
  }

  private let server: ScriptedTransport = ScriptedTransport()
  private let phone: Phone
  private let engine: SyncEngine

  init() async throws {
    phone = try await Phone.signedIn()
    engine = SyncEngine(stores: phone.stores, client: server.makeClient(), time: server.time)
  }

  private var targets: [String] { server.sent.map { String($0.target.trimmingPrefix(FakeNetwork.address)) } }

  private func feed(_ list: PagedList, name: String = "things") -> Feed<Thing> {
    Feed(name, freshness: 60, from: list) { String($0.key) }
  }

  private func page(_ body: String, link: String? = nil) -> HTTPResponse {
    var response = HTTPResponse(200, body: body.data)
    response.headers["link"] = link
    return response
  }

  private func sync(_ list: PagedList, _ pages: HTTPResponse...) async -> ServiceError? {
    server.results = pages.map { .success($0) }
    return await engine.list(feed(list)).refresh(.now)
  }

  private func cached(_ list: PagedList) throws -> [Int]? {
    try engine.list(feed(list)).read()?.value.map(\.key)
  }

  @Test(arguments: [#""next":null"#, #""next":"""#, #""other":1"#])
  func aCursorGoesBackWithTheQueryUntilThereIsNone(end: String) async throws {
    let paging = PagedList.Paging.cursor(at: ["page.info", "next"], parameter: "after")
    let list = PagedList(["my", "things"], query: ["size": "2"], items: ["data"], paging: paging)
    let failure = await sync(
      list,
      page(#"{"data":[{"key":1},{"key":2}],"page.info":{"next":"a+b="}}"#),
      page(#"{"data":null,"page.info":{"next":9007199254740993}}"#),
      page(#"{"data":[{"key":2},{"key":3}],"page.info":{\#(end)}}"#))
    #expect(try failure == nil && cached(list) == [1, 2, 3])
    #expect(
      targets == ["size=2", "after=a%2Bb%3D&size=2", "after=9007199254740993&size=2"].map { "/v1/my/things?" + $0 })
  }

  @Test func aFlagEndsAListWhoseLastPageHasACursorToo() async throws {
    let list = PagedList(["things"], items: ["data"], paging: .cursor(at: ["next"], parameter: "c"), hasMore: ["more"])
    #expect(await sync(list, page(#"{"data":[{"key":1}],"next":"a","more":false}"#)) == nil)
    #expect(await sync(list, page(#"{"data":[],"more":true}"#)) == .unreadableReply)
    #expect(try cached(list) == [1])
  }

  @Test(arguments: [
    ("?page=2", "/v1/things?page=2"), ("things/2", "/v1/things/2"), ("/other?p=a%2Bb", "/other?p=a%2Bb"),
    ("../v2/things", "/v2/things"), ("https://bank.test/x?p=2", "/x?p=2"), ("//bank.test:443/x", ":443/x"),
  ])
  func aLinkIsRelativeOrWhole(link: String, target: String) async throws {
    let list = PagedList(["things"], items: ["items"], paging: .link(at: ["links", "next"]))
    let first = page(#"{"items":[{"key":1}],"links":{"next":"\#(link)"}}"#)
    #expect(await sync(list, first, page(#"{"items":[{"key":2}]}"#)) == nil)
    #expect(try cached(list) == [1, 2] && targets == ["/v1/things", target])
  }

  @Test(arguments: [
    #"<?p=2>; rel="next""#, "<?p=2>;rel=next", #"<?p=1,0>; rel="prev", <?p=2>; REL="last NEXT""#,
    #"<?p=9>; title="a, <b>; rel=next"; rel=last,<?p=2>; type="application/json"; rel=next"#,
  ])
  func aLinkHeaderNamesTheNextPage(header: String) async throws {
    let list = PagedList(["things"], paging: .linkHeader, order: .newestFirst)
    let last = page(#"[{"key":1}]"#, link: #"<?p=1>; rel="first""#)
    #expect(await sync(list, page(#"[{"key":3},{"key":2}]"#, link: header), last) == nil)
    #expect(try cached(list) == [1, 2, 3] && targets.last == "/v1/things?p=2")
    #expect(try await engine.paged(feed(list)).page(nil, 2) { _ in true }.items.map(\.key) == [3, 2])
  }

  @Test(arguments: [
    "https://other.test/things", "//other.test/things", "http://bank.test/things", "https://bank.test:8443/things",
    "https://bank.test.other.test/", "https://bank.test@other.test/", "https://other.test@bank.test/", "file:///things",
  ])
  func noPageIsFetchedFromAnotherOrigin(link: String) async throws {
    let list = PagedList(["things"], paging: .linkHeader)
    #expect(await sync(list, page(#"[{"key":1}]"#, link: "<\(link)>; rel=next")) == .unreadableReply)
    #expect(try cached(list) == nil && server.sent.count == 1)
  }

  @Test func aPageThatReportsErrorsDoesNotEmptyTheList() async throws {
    let list = PagedList(["things"], items: ["data"], paging: .linkHeader)
    #expect(await sync(list, page(#"{"data":[{"key":1}],"errors":[]}"#)) == nil)
    #expect(await sync(list, page(#"{"data":null,"errors":[{"message":"down"}]}"#)) == .unreadableReply)
    #expect(try cached(list) == [1])
  }

  @Test func aLoopOfPagesIsAnError() async throws {
    let list = PagedList(["things"], paging: .linkHeader)
    let pages = [2, 3, 2].map { page(#"[{"key":\#($0)}]"#, link: "<?p=\($0)>; rel=next") }
    #expect(await sync(list, pages[0], pages[1], pages[2]) == .unreadableReply)
    #expect(server.sent.count == 3)

    server.results = (1...200).map { .success(page(#"[{"key":1}]"#, link: "<?token=\($0)>; rel=next")) }
    #expect(await engine.list(feed(list)).refresh(.now) == .unreadableReply)
    #expect(try cached(list) == nil && server.sent.count < 200)
  }

  @Test(arguments: [(503, ""), (200, "<html>"), (200, "{}"), (200, ""), (200, #"[{"key":"text"}]"#)])
  func theOldListShowsUntilTheNewIsWhole(status: Int, body: String) async throws {
    let list = PagedList(["things"], paging: .linkHeader)
    #expect(await sync(list, page(#"[{"key":1},{"key":2}]"#)) == nil)
    let first = page(#"[{"key":3}]"#, link: "<?p=2>; rel=next")
    #expect(await sync(list, first, HTTPResponse(status, body: body.data)) != nil)
    #expect(try cached(list) == [1, 2])
    #expect(await sync(list, page(#"[{"key":2}]"#)) == nil)
    #expect(try cached(list) == [2])
    #expect(await sync(list, HTTPResponse(204)) == nil)
    #expect(try cached(list) == [])
  }

  @Test func aChildIsFetchedOnlyWhenItsItemChangesAndLeavesWithIt() async throws {
    let list = PagedList(["things"], paging: .linkHeader)
    let parts: @Sendable (String) -> Feed<Thing> = { id in
      Feed("parts." + id, freshness: 60, from: PagedList(["things", id], paging: .linkHeader)) { String($0.key) }
    }
    let things = feed(list).withChildren(parts)
    engine.declared = { [things] }
    server.results = [.success(page(#"[{"key":1},{"key":2},{"key":3}]"#)), .success(page("[]"))]
    #expect(await engine.sync() == nil)
    #expect(await sync(list, page(#"[{"key":1},{"key":2,"size":5}]"#), page(#"[{"key":7}]"#)) == nil)
    #expect(targets.dropFirst(4) == ["/v1/things", "/v1/things/2"])
    #expect(try engine.list(parts("2")).read()?.value.map(\.key) == [7])
    #expect(try engine.list(parts("3")).read() == nil)
  }
}
