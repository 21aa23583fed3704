import CoreHTTP
import Foundation
import Primitives
import ServiceErrors
import Testing

@testable import CoreOffline

struct SendResultTests {
  private func result(_ status: Int, isStored: Bool, code: String = "no") -> SendResult {
    var response = HTTPResponse.json(["code": code, "detail": ""], status: status)
    response.headers["operation-result"] = isStored ? "stored" : nil
    return SettleResolver().result(of: response)
  }

  @Test func onlyAStoredResultEndsAnOperation() {
    let refusal = ServiceError.refused(Refusal(code: "no", detail: ""))
    #expect(result(422, isStored: true) == .refused(refusal))
    #expect(result(410, isStored: true) == .voided)
    #expect(result(422, isStored: false) == .rejected(refusal))
    #expect(result(200, isStored: false) == .unanswered(.unreadableReply))
    let challenge = ServiceError.refused(Refusal(code: "step_up_required", detail: ""))
    #expect(result(403, isStored: false, code: "step_up_required") == .needsCode(challenge))
  }

  @Test(arguments: [#"{"message":"Forbidden"}"#, #"{"error":"blocked"}"#, #"{"error":{"code":"403"}}"#, "<h1>No</h1>"])
  func aGatewaysErrorRejectsNothing(body: String) {
    #expect(SettleResolver().result(of: HTTPResponse(403, body: body.data)) == .unanswered(.unreadableReply))
  }

  @Test func aProblemWithNoTypeKeepsItsDetail() {
    let response = HTTPResponse(422, body: #"{"title":"No","detail":"Daily limit reached."}"#.data)
    let refusal = Refusal(code: "http_422", detail: "Daily limit reached.")
    #expect(SettleResolver().result(of: response) == SendResult(rejection: .refused(refusal)))
  }

  @Test func aSuccessNamesTheFeedsThatChanged() {
    let headers = ["operation-result": "stored", "changed-feeds": "a, b.c"]
    let response = HTTPResponse(200, headers: headers, body: "{}".data)
    #expect(SettleResolver().result(of: response) == .done(receipt: "{}".data, changedFeeds: ["a", "b.c"]))
  }
}
