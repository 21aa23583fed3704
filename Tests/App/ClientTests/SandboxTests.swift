import BankTestKit
import CoreAuth
import CoreBackend
import CoreHTTP
import DomainAccount
import LinuxCrypto
import Localization
import Primitives
import SandboxBank
import ServiceErrors
import SessionModel
import TestSupport
import Testing

/// What the bank checks for itself, whatever a client sends.
@MainActor
struct SandboxTests {
  private let phone: Phone
  private let token: String
  private let accounts: [String]

  init() async throws {
    phone = try await Phone.signedIn()
    token = try await phone.session.accessToken().exposed
    accounts = try phone.atBank(CachedAccounts.feed).map(\.id)
  }

  private func transfer(_ amount: String, key: String = "key-00001", token: String? = nil, stepUp: String? = nil)
    -> HTTPRequest
  {
    let body = #"{"from":"\#(accounts[0])","to":"\#(accounts[1])","amount":{"amount":"\#(amount)","currency":"USD"}}"#
    return HTTPRequest(
      "POST", "/v1/transfers",
      headers: [
        "authorization": "Bearer " + (token ?? self.token), "idempotency-key": key, "step-up-token": stepUp ?? "",
      ], body: body.data)
  }

  private func status(_ request: HTTPRequest) -> Int { phone.bank.respond(to: request).status }

  @Test func theOpenAPIFileHasEveryRouteAndNoOther() throws {
    var (path, listed): (Substring, [String]) = ("", [])
    for line in try Project.text(of: "Tooling/Sandbox/openapi.yaml").split(separator: "\n") {
      if line.hasPrefix("  /") { path = line.dropFirst(2).dropLast() }
      if let method = line.wholeMatch(of: /\x20{4}(get|put|post|delete):/)?.1 {
        listed.append("\(method.uppercased()) \(path)")
      }
    }
    #expect(listed.sorted() == Bank.routes.sorted())
  }

  @Test func aKeyIsInFlightThenStoredAndBelongsToOneBody() throws {
    let finish = phone.bank.receive(transfer("1.00"))
    #expect(status(transfer("1.00")) == 409)
    #expect(finish().body == phone.bank.respond(to: transfer("1.00")).body)
    #expect(try status(transfer("2.00")) == 422 && phone.posted == ["1.00"])
  }

  @Test func aStepUpTokenIsBoundToItsKeyAndAmountAndARetryNeedsNone() throws {
    let challenge = ["code": try phone.code(), "fingerprint": Digest.sha256(transfer("600").identity).hex]
    let reply = phone.bank.respond(
      to: HTTPRequest(
        "PUT", "/v1/operations/key-00001/step-up", headers: transfer("").headers, body: try JSON.encode(challenge)))
    let grant = try JSON.decode([String: String].self, from: reply.body)["token"]
    let requests = [
      transfer("600"), transfer("601", stepUp: grant), transfer("600", key: "key-00002", stepUp: grant),
      transfer("600", stepUp: grant), transfer("600"),
    ]
    #expect(try requests.map(status) == [403, 403, 403, 200, 200] && phone.posted == ["600.00"])
    #expect(
      status(
        HTTPRequest(
          "PUT", "/v1/operations/key-00003/step-up", headers: transfer("").headers, body: try JSON.encode(challenge)))
        == 422, "a code works once")
  }

  @Test func oneCustomerReachesNothingOfAnothers() async throws {
    let other = try Phone(beside: phone)
    try await other.signIn(as: "neighbour")
    let theirs = try await other.session.accessToken().exposed
    #expect(status(transfer("1.00")) == 200 && status(transfer("1.00", key: "key-00002", token: theirs)) == 404)
    let get = { (path: String) in
      phone.bank.respond(to: HTTPRequest("GET", path, headers: ["authorization": "Bearer " + theirs]))
    }
    #expect(get("/v1/operations/key-00001").status == 404 && get("/v1/feeds/_customers").status == 404)
    #expect(get("/v1/feeds/transactions." + accounts[0]).body.text.contains("\"changes\":[]"))
    #expect(!get("/v1/export").body.text.contains(accounts[0]))
  }

  @Test func aRefreshTokenTwoGenerationsOldEndsTheLogin() async throws {
    for _ in 1...2 {
      try phone.bank.expireAccessTokens()
      let _: Nothing = try await phone.backend.fetch(["events"])
    }
    #expect(status(try #require(phone.network.sent.first { $0.form["grant_type"] == "refresh_token" })) == 400)
    await #expect(throws: ServiceError.signInNeeded) { let _: Nothing = try await phone.backend.fetch(["events"]) }
  }
}
