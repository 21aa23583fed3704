import BankTestKit
import CoreAPI
import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import Testing

/// HTTP as its specifications allow it, where the sandbox never sends it so.
@MainActor
struct OtherServerTests {
  private let read: APIRequest = APIRequest("GET", ["things"], retry: .never)

  @Test(arguments: [
    (
      #"{"type": "https://b.test/funds", "title": "Too little", "detail": "You have 30."}"#, "https://b.test/funds",
      "You have 30."
    ),
    (#"{"type": "about:blank", "title": "Unprocessable", "status": 422}"#, "http_422", "Unprocessable"),
    (#"{"code": 4711, "detail": "Closed."}"#, "http_422", "Closed."),
    (#"{"code": "closed"}"#, "closed", "closed"),
    (#"{"error": "insufficient_scope", "error_description": "Needs pay."}"#, "insufficient_scope", "Needs pay."),
    (#"{"error": {"code": "limit", "message": "Too much."}}"#, "limit", "Too much."),
    (#"{"message": "Forbidden"}"#, "http_422", "Forbidden"),
  ])
  func aProblemKeepsItsReason(body: String, code: String, detail: String) {
    let response = HTTPResponse(422, type: "application/problem+json; charset=utf-8", body: body.data)
    #expect(response.failure == .refused(Refusal(code: code, detail: detail)))
  }

  @Test(arguments: [(404, "{}"), (403, "<html>"), (400, "[]"), (400, ""), (303, #"{"message": "See other"}"#)])
  func aBodyWithNoReasonIsNoRefusal(status: Int, body: String) {
    #expect(HTTPResponse(status, body: body.data).failure == .unreadableReply)
  }

  @Test func noContentIsAReplyOnlyWhereNoneIsNeeded() throws {
    #expect(try HTTPResponse(204).decoded() == Nothing())
    #expect(throws: ServiceError.unreadableReply) { try HTTPResponse(204).decoded(as: [Int].self) }
  }

  @Test(arguments: [
    (["retry-after": "1.5"], 1.5),
    (["retry-after": "Friday, 15-Jan-27 12:02:00 GMT"], 120),
    (["retry-after": "Fri Jan 15 12:02:00 2027"], 120),
    (["retry-after": "Sat Feb  6 12:02:00 2027", "date": "Sat, 06 Feb 2027 12:01:30 GMT"], 30),
    (["retry-after": "nan"], nil),
    (["retry-after": "soon"], nil),
  ])
  func retryAfterIsReadInEachOfItsForms(headers: [String: String], seconds: TimeInterval?) async {
    let transport = ScriptedTransport(.success(HTTPResponse(503, headers: headers)))
    #expect(await transport.makeClient().deliver(read).retryAfter == seconds)
  }

  @Test func headerLinesOfOneNameMakeOneList() {
    var response = HTTPResponse(200)
    response.addHeader("Changed-Feeds", value: "a, b ,,\tc")
    response.addHeader("CHANGED-FEEDS", value: "d")
    for _ in 1...2 { response.addHeader("Retry-After", value: "5") }
    #expect(response.list("changed-feeds") == ["a", "b", "c", "d"])
    #expect(response.headers["retry-after"] == "5")
  }

  @Test(arguments: [
    ("2027-01-15t12:00:00z", 0.0),
    ("2027-01-15 12:00:00Z", 0),
    ("2027-01-15T17:30:00+05:30", 0),
    ("2027-01-15t07:00:00.25-05:00", 0.25),
    ("2027-01-15T12:00:00.500000000000000001Z", 0.5),
    ("2027-01-15T11:59:60Z", 0),
  ])
  func anInstantIsReadAsRFC3339AllowsIt(text: String, secondsAfterNoon: TimeInterval) throws {
    #expect(try HTTPResponse.json(text).decoded() == ManualTime().now + secondsAfterNoon)
  }

  @Test(arguments: ["", "/v1/retail", "/api/v2"])
  func theConventionsAreAppliedAsARequestLeaves(basePath: String) async {
    let transport = ScriptedTransport(.success(HTTPResponse(200)))
    var conventions = APIConventions()
    conventions.basePath = basePath
    conventions.quotesIdempotencyKey = true
    let client = transport.makeClient(conventions: conventions)
    var write = APIRequest("POST", ["things"], retry: .userInitiated)
    write.http.headers["idempotency-key"] = "k-1"
    _ = await client.deliver(write)
    _ = await client.deliver(APIRequest(HTTPRequest("GET", "/v1/given"), retry: .userInitiated))
    #expect(transport.sent.map(\.target) == ["https://bank.test\(basePath)/things", "https://bank.test/v1/given"])
    #expect(transport.sent.map { $0.headers["idempotency-key"] } == [#""k-1""#, nil])
  }

  @Test func theMonitorTellsAnUntrustedServerFromNoNetwork() async {
    let transport = ScriptedTransport(
      .failure(.untrusted), .failure(.unreachable), .failure(.untrusted), .success(HTTPResponse(200)))
    let client = transport.makeClient()
    for isUntrusted in [true, false, true, false] {
      _ = await client.deliver(read)
      #expect(client.monitor.isUntrusted == isUntrusted)
    }
  }
}
