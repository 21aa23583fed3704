import Localization
import ServiceErrors
import SessionModel
import Testing

struct SessionErrorTests {
  @Test func aServiceErrorIsWrappedAndKeepsItsExplanation() {
    #expect(throws: SessionError.service(.offline)) {
      try mapToSessionError { () throws(ServiceError) in throw .offline }
    }
    #expect(SessionError.service(.offline).explanation(.standard) == ServiceError.offline.explanation(.standard))
  }

  @Test(arguments: [(SessionError.wrongPasscode(attemptsLeft: 4), "4"), (.mustWait(seconds: 30), "30")])
  func anExplanationHasItsNumber(error: SessionError, number: String) {
    #expect(error.explanation(.standard).contains(number))
  }
}
