import CoreHTTP
import CorePlatform
import Primitives
import Testing

struct PlatformTests {
  @Test func anAppWithNoBankIsCertainThatNothingWasSent() {
    #expect(throws: TransportError.unreachable) {
      try NoTransport().send(HTTPRequest("POST", "/v1/transfers"), timeout: 1)
    }
  }

  @Test func aPushIsReadFromAPayloadThatHasOtherKeys() throws {
    let payload = #"{"aps":{"content-available":1},"feeds":["a","b","a"]}"#
    #expect(try JSON.decode(Push.self, from: payload.data).feeds == ["a", "b"])
  }

  @Test func signalsKeepTheNamesThatTheBankKnows() {
    #expect(IntegritySignal.allCases.map(\.rawValue) == ["debugger", "preloaded_library", "tls_key_log"])
  }
}
