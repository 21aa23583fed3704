import TestSupport
import Testing

struct SimulationJourneys {
  @Test func aSeedReplaysExactly() throws {
    let command = [Project.program("bank-simulation"), "--seeds", "5", "--trace"]
    let traces = try (1...2).map { _ in
      try Program.run(command).checked().lines
    }
    let firstDifference = zip(traces[0], traces[1]).first(where: !=)
    #expect(traces[0].count > 500)
    #expect(firstDifference.map { [$0, $1] } == nil)
  }
}
