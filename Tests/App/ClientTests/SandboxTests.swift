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
    let headers = [
      "authorization": "Bearer " + (token ?? self.token),
      "idempotency-key": key,
      "step-up-token": stepUp ?? "",
    ]
    return HTTPRequest("POST", "/v1/transfers", headers: headers, body: body.data)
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
    let fingerprint = Digest.sha256(transfer("600").identity).hex
    let body = try JSON.encode(["code": phone.code(), "fingerprint": fingerprint])
    func stepUp(_ key: String) -> HTTPRequest {
      let path = "/v1/operations/\(key)/step-up"
      return HTTPRequest("PUT", path, headers: transfer("").headers, body: body)
    }
    let reply = phone.bank.respond(to: stepUp("key-00001"))
    let grant = try JSON.decode([String: String].self, from: reply.body)["token"]
    let requests = [
      transfer("600"), transfer("601", stepUp: grant),
      transfer("600", key: "key-00002", stepUp: grant),
      transfer("600", stepUp: grant), transfer("600"),
    ]
    #expect(requests.map(status) == [403, 403, 403, 200, 200])
    #expect(try phone.posted == ["600.00"])
    #expect(status(stepUp("key-00003")) == 422, "a code works once")
  }

  @Test func guessesAtTheCodeOfAGrantedStepUpRunOut() async throws {
    let path = "operations/key-00001/step-up"
    let right = ["code": try phone.code(), "fingerprint": "any"]
    #expect(try await phone.askBank("PUT", path, right) == nil)
    #expect(try await phone.askBank("PUT", path, right) == nil)
    for _ in 1...10 { _ = try await phone.askBank("PUT", path, ["code": "000000", "fingerprint": "any"]) }
    #expect(try await phone.askBank("PUT", path, right) == "too_many_attempts")
  }

  @Test func oneCustomerReachesNothingOfAnothers() async throws {
    let other = try Phone(beside: phone)
    try await other.signIn(as: "neighbour")
    let theirs = try await other.session.accessToken().exposed
    #expect(status(transfer("1.00")) == 200)
    #expect(status(transfer("1.00", key: "key-00002", token: theirs)) == 404)
    let get = { (path: String) in
      phone.bank.respond(to: HTTPRequest("GET", path, headers: ["authorization": "Bearer " + theirs]))
    }
    #expect(get("/v1/operations/key-00001").status == 404)
    #expect(get("/v1/feeds/_customers").status == 404)
    #expect(get("/v1/feeds/transactions." + accounts[0]).body.text.contains("\"changes\":[]"))
  }

  @Test func aRefreshTokenTwoGenerationsOldEndsTheLogin() async throws {
    for _ in 1...2 {
      try phone.bank.expireAccessTokens()
      let _: Nothing = try await phone.backend.fetch(["events"])
    }
    let oldest = phone.network.sent.first { $0.form["grant_type"] == "refresh_token" }
    #expect(status(try #require(oldest)) == 400)
    await #expect(throws: ServiceError.signInNeeded) {
      let _: Nothing = try await phone.backend.fetch(["events"])
    }
  }
}
