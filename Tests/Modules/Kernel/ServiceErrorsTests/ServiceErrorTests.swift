import Localization
import Primitives
import ServiceErrors
import Testing

struct ServiceErrorTests {
  private let refusal: Refusal = Refusal(code: "limit", detail: "Over 500 to Acme")

  /// The outbox stores the error of a failed operation, so these bytes are a file format.
  @Test func theStoredFormIsStable() throws {
    let stored = #"[{"expired":{}},{"refused":{"_0":{"code":"limit","detail":"Over 500 to Acme"}}}]"#
    #expect(try JSON.decode([ServiceError].self, from: stored.data) == [.expired, .refused(refusal)])
  }

  @Test func aRefusalIsShownToThePersonButNotPrinted() {
    let error = ServiceError.refused(refusal)
    #expect(error.explanation(.standard) == refusal.detail)
    #expect(!"\(error)".contains("Acme"))
  }
}
