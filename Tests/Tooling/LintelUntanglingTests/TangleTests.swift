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

  /// A fixed tree, so that a seed always means the same tangle. It needs a clone with its history.
  private static func copyOfFirstRelease() throws -> ScratchFolder {
    let copy = try ScratchFolder()
    let release = "e2facc65344c1b32925b6bed0104278e5aad1c75"
    let git = ["git", "-c", "safe.directory=" + Project.root, "-C", Project.root]
    try Program.run(git + ["archive", "--output", copy["release.tar"], release]).checked()
    try Program.run(["tar", "-C", copy.path, "-xf", copy["release.tar"]]).checked()
    try copy.replace("rules: [missing-owner", with: "rules: [unused-import, missing-owner")
    try copy.replace(
      "  integration:\n", with: "    rules: [unused-import]\n  integration:\n    rules: [unused-import]\n")
    return copy
  }

  @Test(arguments: 1...4)
  func thePlansCommandsUntangleACopyOfTheFirstRelease(seed: Int) throws {
    var tangler = Tangler(copy: try Self.copyOfFirstRelease(), random: SeededGenerator(seed: seed))
    let copy = tangler.copy
    for domain in ["DomainAccount", "DomainCard", "DomainPayment"] { try tangler.misplaceType(from: domain) }
    // This drops the imports of the domains that the misplaced types were the only reason for.
    #expect(copy.lintel("check", "--fix").status == 1)
    for _ in 1...2 { try tangler.addIdleImports() }
    try tangler.addLoop()

    let plan = try copy.lintel("untangle", "--format", "json").checked().decoded(as: Plan.self)
    #expect(Set(plan.steps.map(\.action)) == ["delete-import", "move"], "\(copy.lintel("untangle").output)")
    #expect(plan.steps.contains { $0.loops.contains("CoreHTTP → CoreNetworking → CoreHTTP") })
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
