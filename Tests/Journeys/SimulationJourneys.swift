import TestSupport
import Testing

struct SimulationJourneys {
  @Test func aSeedReplaysExactly() throws {
    let traces = try (1...2).map { _ in
      try Program.run([Project.program("bank-simulation"), "--seeds", "5", "--trace"]).checked().lines
    }
    #expect(traces[0].count > 500 && zip(traces[0], traces[1]).first(where: !=).map { [$0, $1] } == nil)
  }
}
