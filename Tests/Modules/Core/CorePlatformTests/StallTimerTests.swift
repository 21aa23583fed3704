import CorePlatform
import Testing

struct StallTimerTests {
  /// The second at which a transfer at this rate stalls, or nil if it goes on for ten minutes.
  private func secondOfStall(bytesPerSecond: (_ second: Int) -> Int) -> Int? {
    let start = ContinuousClock.now
    var timer = StallTimer(timeout: 20, at: start)
    return (1...600).first { second in
      let now = start + .seconds(second)
      timer.record(bytes: bytesPerSecond(second), at: now)
      return timer.hasStalled(at: now)
    }
  }

  @Test(arguments: [1000, 50_000])
  func aSlowLinkNeverStalls(rate: Int) {
    #expect(secondOfStall { _ in rate } == nil)
  }

  @Test(arguments: [0, 1, 300])
  func silenceAndADripStallAtTheTimeout(rate: Int) {
    #expect(secondOfStall { _ in rate } == 20)
  }

  @Test func aFastStartEarnsNoTimeForADrip() {
    #expect(secondOfStall { $0 <= 5 ? 1_000_000 : 1 } == 25)
  }
}
