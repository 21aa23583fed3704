import Foundation
import LintelTestKit
import Primitives
import TestSupport
import Testing

struct TangleTests {
  private struct Plan: Decodable {
    struct Step: Decodable {
      let action: String
      let command: String?
      let loops: [String]
    }

    let steps: [Step]
  }

  @Test(arguments: 1...8)
  func thePlansCommandsLeaveNoFinding(seed: Int) throws {
    let repo = try untangledFixture(seed: seed)
    let check = repo.lintel("check", "--strict")
    #expect(check.status == 0, "\(check.output)")
  }

  @Test(arguments: 1...4)
  func theCompilerBuildsWhatThePlansCommandsLeave(seed: Int) throws {
    try build(untangledFixture(seed: seed))
  }

  @Test(arguments: 1...4)
  func applyingThePlanLeavesNoFinding(seed: Int) throws {
    let repo = try tangledFixture(seed: seed)
    let run = try repo.lintel("untangle", "--apply").checked()
    #expect(!run.output.contains("Left for you"), "\(run.output)")
    let check = repo.lintel("check", "--strict")
    #expect(check.status == 0, "\(check.output)")
  }

  @Test func theCompilerBuildsWhatApplyLeaves() throws {
    let repo = try tangledFixture(seed: 5)
    try repo.lintel("untangle", "--apply").checked()
    try build(repo)
  }

  private func build(_ repo: ScratchFolder) throws {
    let command = ["swift", "build", "--build-tests", "--package-path", repo.path]
    let run = try Program.run(command, environment: ["LINTEL_ONLY": ""])
    #expect(run.status == 0, "\(run.output)\(run.errors)")
  }

  /// A copy of the fixture that has been tangled, and in which each command of the plan has then run.
  private func untangledFixture(seed: Int) throws -> ScratchFolder {
    let repo = try tangledFixture(seed: seed)
    let planText = repo.lintel("untangle").output
    let run = try repo.lintel("untangle", "--format", "json").checked()
    let plan = try run.decoded(as: Plan.self)
    let actions = Set(plan.steps.map(\.action))
    #expect(actions == ["delete-import", "move"], "\(planText)")
    let loops = plan.steps.flatMap(\.loops)
    #expect(loops.contains("CoreHTTP → CoreNetworking → CoreHTTP"))
    for step in plan.steps {
      let command = try #require(step.command, "\(planText)")
      let arguments = command.components(separatedBy: " ").dropFirst()
      try repo.lintel(Array(arguments)).checked()
    }
    return repo
  }

  private func tangledFixture(seed: Int) throws -> ScratchFolder {
    let repo = try ScratchFolder.copy(ofFixture: "tangle")
    try repo.lintel("sync").checked()
    try repo.lintel("check", "--strict").checked()

    var tangler = Tangler(copy: repo, random: SeededGenerator(seed: seed))
    for domain in ["DomainAccount", "DomainCard", "DomainPayment"] {
      try tangler.misplaceType(from: domain)
    }
    // This drops the imports of the domains that the misplaced types were the only reason for.
    #expect(repo.lintel("check", "--fix").status == 1)
    for _ in 1...2 { try tangler.addUnusedImports() }
    try tangler.addLoop()
    return repo
  }
}
