import LintelReports
import LintelReview
import LintelSupport

struct DiffCommand: Command {
  let usage: Usage = Usage(
    name: "diff",
    summary: "Show what a change does to the modules, the edges and the findings.",
    details: """
      It compares the work tree with where REF and HEAD part ways, which it reads from git's objects.
      It informs, and ends with status 0 whatever it shows. 'lintel check' is the gate.
      """,
    options: [.since, .format(DiffFormat.self)])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let console = context.console
    let reference = try arguments.sinceReference()
    let git = try context.loader.git()
    let base = try git.mergeBase(with: reference)
    let new = try Snapshot(of: context.loader.repository(), today: console.today)
    let old = try earlier(new, at: base, in: git, console: console)
    let diff = try ArchitectureDiff(from: old, to: new)
    let report = DiffReport(diff, since: reference, base: base)
    let format: DiffFormat = arguments.format(default: .text)
    try console.print(report.render(format, palette: console.palette))
    withExtendedLifetime((old, new)) { console.exitEarly(.success) }
    return .success
  }

  private func earlier(_ snapshot: Snapshot, at base: String, in git: Git, console: Console) throws -> Snapshot {
    let commit = base.prefix(12)
    do {
      let (earlier, usesCurrentManifest) = try snapshot.earlier(at: base, in: git, today: console.today)
      if usesCurrentManifest {
        console.log("Commit \(commit) has no modules.yaml, so it is read with today's.")
      }
      return earlier
    } catch let failure as Failure {
      // The location is in the old commit, so it goes into the message. An editor would look for it in the work tree.
      let place = failure.location.map { "\($0): " } ?? ""
      throw Failure(
        "commit \(commit) cannot be read: \(place)\(failure.cause)",
        remedy: "Compare with a commit that 'lintel check' can read. For that one: \(failure.remedy)")
    }
  }
}
