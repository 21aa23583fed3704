import Foundation
import PaymentScreens
import TestSupport
import Testing

/// Gives the compiler a feature with mistakes in it. Importing PaymentScreens makes sure that the modules are built.
struct TypeSafetyTests {
  @Test func theCompilerRefusesEachSlip() throws {
    let source = try Project.text(of: "Tests/Fixtures/Slips.swift.template")
    let folder = try ScratchFolder(files: ["Slips.swift": source])
    let outcome = try Program.run([
      "swiftc", "-typecheck", "-swift-version", "6", "-enable-upcoming-feature", "MemberImportVisibility",
      "-I", Project.program("Modules"), folder["Slips.swift"],
    ])

    let lines = source.split(separator: "\n", omittingEmptySubsequences: false)
    let slips = zip(1..., lines).filter { $0.1.contains("// slip:") }.map(\.0)
    let rejected = outcome.errors.matches(of: /Slips\.swift:(\d+):\d+: error:/).compactMap { Int($0.1) }
    #expect(slips.count == 12)
    #expect(Set(rejected) == Set(slips), "\(outcome.errors)")
  }
}
