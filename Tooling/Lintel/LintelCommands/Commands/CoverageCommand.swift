import LintelCoverage
import LintelManifest
import LintelReports
import LintelSources
import LintelSupport

struct CoverageCommand: Command {
  let usage: Usage = Usage(
    name: "coverage", operands: ["[FILE]"], summary: "Hold each module to the coverage floors in modules.yaml.",
    details: "FILE is what 'swift test --show-codecov-path' prints. By default it is the one in .build/debug/codecov.")

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let path =
      try call.operands.first.map { Path.join(call.console.workingDirectory, $0) } ?? latestReport(in: repository.root)
    let measurements = try CoverageReport(reading: path, shownAs: call.operands.first ?? Path.name(of: path)).measure(
      repository)
    let rows = measurements.map {
      (
        "\($0.module.name) (\($0.floor.scope))".printable,
        "\($0.percent) of \($0.count.counting("line")), floor \($0.floor.percent)%"
      )
    }
    let misses = measurements.filter { !$0.isMet }
    let findings = misses.flatMap { miss in
      [
        """
        \(miss.floor.location): error: \(miss.module.name) (\(miss.floor.scope)) \
        \(miss.isAbsent ? "is not in the report" : "has \(miss.percent)"), and its floor is \(miss.floor.percent)% \
        [coverage-floor]
        """,
        "  fix: "
          + (miss.weakest.map { "Add tests, first for \($0)." }
            ?? "Test it, or list it under 'except' if it has no code."),
      ]
    }
    try call.console.print(
      (rows.columns(indent: "") + findings.map(\.printable) + [
        "\(measurements.count - misses.count) of \(measurements.count) meet their floor."
      ]).text)
    return misses.isEmpty ? .success : .findings
  }

  private func latestReport(in root: String) throws -> String {
    let folder = Path.join(root, ".build/debug/codecov")
    let reports = ((try? Files.entries(of: folder)) ?? []).map(\.name).filter { $0.hasSuffix(".json") }
    guard reports.count == 1 else {
      throw Failure(
        "there is no single report in .build/debug/codecov",
        remedy: "Run 'swift test --enable-code-coverage', or name the report.")
    }
    return Path.join(folder, reports[0])
  }
}
