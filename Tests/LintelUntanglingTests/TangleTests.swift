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

  @Test(arguments: 1...4)
  func thePlansCommandsUntangleACopyOfThisRepository(seed: Int) throws {
    var tangler = Tangler(copy: try ScratchFolder.copyOfProject(), random: SeededGenerator(seed: seed))
    let copy = tangler.copy
    for domain in ["DomainAccount", "DomainCard", "DomainPayment"] { try tangler.misplaceType(from: domain) }
    // This drops the imports of the domains that the misplaced types were the only reason for.
    #expect(copy.lintel("check", "--fix").status == 1)
    for _ in 1...2 { try tangler.addIdleImports() }
    try tangler.addLoop()

    let plan = try copy.lintel("untangle", "--format", "json").checked().decoded(as: Plan.self)
    #expect(Set(plan.steps.map(\.action)) == ["delete-import", "move"], "\(copy.lintel("untangle").output)")
    #expect(plan.steps.contains { $0.loops.contains("CoreHTTP → CoreAPI → CoreHTTP") })
    for step in plan.steps {
      let words = try #require(step.command, "\(copy.lintel("untangle").output)").components(separatedBy: " ")
      try copy.lintel(Array(words.dropFirst())).checked()
    }
    try copy.lintel("check", "--strict").checked()

    // A build takes about a minute, so one seed has it.
    guard seed == 1 || ProcessInfo.processInfo.environment["LINTEL_BUILD_EVERY_SEED"] != nil else { return }
    let build = ["swift", "build", "--package-path", copy.path, "--disable-index-store"]
    try Program.run(build, environment: ["LINTEL_ONLY": "bankapp,bank-sandbox"]).checked()
  }
}
