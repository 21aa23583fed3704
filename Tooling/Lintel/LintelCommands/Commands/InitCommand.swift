import LintelAdoption
import LintelManifest
import LintelRules
import LintelSupport

struct InitCommand: Command {
  let usage: Usage = Usage(
    name: "init",
    summary: "Write a first modules.yaml from a repository's build files.",
    details: """
      It reads SwiftPM, Xcode, XcodeGen, CocoaPods, Bazel and Tuist, and fetches and builds nothing.
      Only a Package.swift needs a tool, which is swift. Run it at the top of the repository.
      """,
    options: [
      Usage.Option(
        name: "--feature",
        value: "GLOB",
        summary: "Makes features of the modules with such a name, or under such a folder. Repeatable."),
      Usage.Option(
        name: "--exclude",
        value: "GLOB",
        summary: "Never read such a path, now or later. Repeatable."),
      Usage.Option(
        name: "--live",
        summary: "Read Package.swift files at every run too, instead of listing their targets."),
    ])

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let root = try context.locator.startingFolder()
    let manifestPath = Path.join(root, Manifest.fileName)
    guard !Files.exists(manifestPath) else {
      throw Failure(
        "\(manifestPath) already exists",
        remedy: "Edit it, or delete it to start again.")
    }
    let log = context.console.log
    let options = Adoption.Options(
      features: arguments.values("--feature"),
      exclude: arguments.values("--exclude"),
      isLive: arguments.has("--live"))
    let adoption = try Adoption(root: root, options: options, vocabulary: Catalog.vocabulary) {
      log($0.printable)
    }
    for warning in adoption.report.warnings { log(warning.printable) }
    var changes = ChangeSet(root: root)
    try changes.create(Manifest.fileName, text: adoption.text)
    try changes.apply()
    var lines = adoption.report.summary.map(\.printable)
    lines.append("Next: 'lintel check', then 'lintel baseline' to accept what it finds today.")
    try context.console.print(lines.text)
    return .success
  }
}
