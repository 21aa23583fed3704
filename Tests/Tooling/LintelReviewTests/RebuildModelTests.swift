import LintelReview
import Primitives
import Testing

struct RebuildModelTests {
  /// A dozen modules with random edges. Those of an odd seed may form loops.
  private static func model(seed: Int) -> RebuildModel {
    var random = SeededGenerator(seed: seed)
    let modules = 0..<12
    let successors = modules.map { from in
      modules.filter { to in
        let isAllowed = seed % 2 == 1 ? to != from : to < from
        return isAllowed && Int.random(in: 0..<6, using: &random) == 0
      }
    }
    return RebuildModel(
      successors: successors,
      lines: modules.map { _ in Int.random(in: 0...50, using: &random) },
      changes: modules.map { _ in Double(Int.random(in: 0...3, using: &random)) })
  }

  @Test
  func theSavingOfEachEdgeIsWhatRemovingItSaves() {
    for seed in 0..<100 {
      let model = Self.model(seed: seed)
      let savings = model.savings
      for (from, targets) in model.successors.enumerated() {
        for link in targets.map({ RebuildModel.Link(from: from, to: $0) }) {
          let actual = model.averageShare - model.removing([link]).averageShare
          #expect(abs(savings[link, default: 0] - actual) < 1e-9, "seed \(seed), \(link)")
        }
      }
    }
  }

  @Test
  func theCriticalPathIsTheHeaviestChainAndNotTheLongest() {
    let model = RebuildModel(
      successors: [[1, 3], [2], [4], [4], []],
      lines: [1, 2, 2, 9, 1],
      changes: [1, 1, 1, 1, 1])
    #expect(model.criticalPath == [0, 3, 4])
    #expect(model.dependents == [0, 1, 2, 1, 4])
  }

  @Test
  func aRepositoryWithNoLinesHasNoShareAndNoPath() {
    let model = RebuildModel(successors: [[1], []], lines: [0, 0], changes: [0, 0])
    #expect(model.averageShare == 0)
    #expect(model.criticalPath.isEmpty)
    #expect(model.savings.isEmpty)
  }
}
