import LintelReports
import LintelReview
import LintelSupport

struct DiffCommand: Command {
  let usage: Usage = Usage(
    name: "diff", summary: "Show what a change does to the modules, the edges and the findings.",
    details: """
      It compares the work tree with where REF and HEAD part ways, which it reads from git's objects.
      It informs, and ends with status 0 whatever it shows. 'lintel check' is the gate.
      """,
    options: [.since, .format(DiffFormat.self)])

  func run(_ call: Invocation) throws -> ExitStatus {
    let reference = try call.reference()
    let git = try call.git()
    let base = try git.mergeBase(with: reference)
    let new = try Snapshot(of: call.repository(), today: call.console.today)
    let old = try earlier(new, at: base, in: git, for: call)
    let report = DiffReport(try ArchitectureDiff(from: old, to: new), since: reference, base: base)
    try call.console.print(report.render(call.format(default: .text), palette: call.console.palette))
    withExtendedLifetime((old, new)) { call.console.leave(.success) }
    return .success
  }

  private func earlier(_ snapshot: Snapshot, at base: String, in git: Git, for call: Invocation) throws -> Snapshot {
    let commit = base.prefix(12)
    do {
      let (earlier, borrowsManifest) = try snapshot.earlier(at: base, in: git, today: call.console.today)
      if borrowsManifest { call.console.log("Commit \(commit) has no modules.yaml, so it is read with today's.") }
      return earlier
    } catch let failure as Failure {
      // The place is one in the old commit, and would mislead as a place in the work tree.
      let place = failure.location.map { "\($0): " } ?? ""
      throw Failure(
        "commit \(commit) cannot be read: \(place)\(failure.cause)",
        remedy: "Compare with a commit that 'lintel check' can read. For that one: \(failure.remedy)")
    }
  }
}
