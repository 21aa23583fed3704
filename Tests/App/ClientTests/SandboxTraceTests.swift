import BankTestKit
import CoreHTTP
import Primitives
import SandboxBank
import Testing

/// The sandbox as a collector, for senders other than the app.
@MainActor
struct SandboxTraceTests {
  private let bank: Bank

  init() throws {
    bank = try Phone(hasProducts: false).bank
  }

  nonisolated static func body(spanID: String = "00F067AA0BA902B7") -> String {
    let traceID = String(repeating: "ab", count: 16)
    let span = #"{"traceId":"\#(traceID)","spanId":"\#(spanID)","events":[{"name":"a\nb"}]}"#
    return #"{"resourceSpans":[{"scopeSpans":[{"spans":[\#(span)]}]}]}"#
  }

  static func request(_ body: String, type: String = "application/json") -> HTTPRequest {
    HTTPRequest("POST", "/v1/traces", headers: ["content-type": type], body: body.data)
  }

  @Test func aRequestIsKeptWholeOnOneLine() throws {
    let written = "\u{FEFF}" + Self.body().replacing(",", with: ",\r\n") + "\n"
    let request = Self.request(written, type: "Application/JSON; charset=utf-8")
    let response = bank.respond(to: request)
    #expect(response.status == 200)
    #expect(try bank.traces() == [Self.body()])
  }

  @Test func aRequestWithNoSpansSucceedsAndIsNotKept() throws {
    #expect(bank.respond(to: Self.request("{}")).status == 200)
    #expect(try bank.traces().isEmpty)
  }

  @Test(arguments: [
    (body(), "application/x-protobuf", 415, "JSON encoding"),
    (body(spanID: "APBnqgupArc="), "application/json", 400, "'spanId' must be 16 hex digits"),
    (body(spanID: "0000000000000000"), "application/json", 400, "not all zero"),
    (#"{"resourceSpans":1}"#, "application/json", 400, "'resourceSpans'"),
    ("{\0}\0", "application/json", 400, "UTF-8"),
    ("", "application/json", 400, "not a JSON object"),
  ])
  func aMistakeIsNamedInAStatusMessage(body: String, type: String, status: Int, message: String) throws {
    let response = bank.respond(to: Self.request(body, type: type))
    #expect(response.status == status)
    let reply = try JSON.decode([String: String].self, from: response.body)
    #expect(reply["message"]?.contains(message) == true)
    #expect(try bank.traces().isEmpty)
  }
}
