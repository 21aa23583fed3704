import LintelSupport
import Testing

struct ParallelTests {
  @Test func loopsInsideLoopsKeepTheirOrder() {
    let sizes = [0, 1, 700, 3, 64, 2]
    for _ in 0..<50 {
      let lists = sizes.parallelMap { size in
        Array(0..<size).parallelMap { $0 * size }
      }
      #expect(lists == sizes.map { size in (0..<size).map { $0 * size } })
    }
  }

  @Test func everyStepSeesTheOverlay() {
    let overlay = FileOverlay(["/only/in/the/overlay": .folder])
    let steps = Array(0..<40)
    let seen = overlay.apply {
      steps.parallelMap { _ in
        steps.parallelMap { _ in Files.exists("/only/in/the/overlay") }
      }
    }
    #expect(seen.joined().allSatisfy { $0 })
  }

  @Test func twoJobsGiveBothResultsOrTheFirstError() throws {
    let (number, text) = try inParallel({ 1 }, { "two" })
    #expect(number == 1)
    #expect(text == "two")
    let first = Failure("first", remedy: "")
    let second = Failure("second", remedy: "")
    #expect(throws: first) { _ = try inParallel({ throw first }, { throw second }) }
    #expect(throws: second) { _ = try inParallel({ 1 }, { throw second }) }
  }
}
