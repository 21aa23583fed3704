import LinuxCrypto
import PlatformTestKit
import Primitives
import SessionModel
import Testing

struct ZxcvbnEstimatorTests {
  private let estimator: ZxcvbnEstimator = ZxcvbnEstimator()

  @Test func itPassesTheSuite() throws {
    try StrengthEstimatingSuite.run(on: estimator)
  }

  @Test(arguments: ["", "83749261", "let me in", "my passcode", "äöüäöüäöü", "абвгдежз", "pass\0word"])
  func itIsEasyToGuess(text: String) {
    #expect(estimator.isEasyToGuess(Secret(text), ownWords: []))
  }

  @Test(arguments: ["correct horse", "Größe Tür Käse 7", "紫色的马在港口吃灯笼", "\0violet-harbour-91"])
  func itIsHardToGuess(text: String) {
    #expect(!estimator.isEasyToGuess(Secret(text), ownWords: []))
  }

  @Test(arguments: ["Żaneta Qvist", "ليلى الخطيب"])
  func anOwnWordCountsInAnyScript(name: String) {
    let secret = Secret(name + "1")
    #expect(!estimator.isEasyToGuess(secret, ownWords: []))
    #expect(estimator.isEasyToGuess(secret, ownWords: [name]))
  }
}
