import LintelManifest
import LintelPackages
import LintelRules
import LintelSupport

struct InitCommand: Command {
  let usage: Usage = Usage(
    name: "init", summary: "Write a first modules.yaml from a repository's packages and folders.",
    details:
      "It reads each Package.swift with swift, and fetches and builds nothing. Run it at the top of the repository.",
    options: [
      Usage.Option(
        name: "--feature", value: "GLOB",
        summary: "Makes features of the modules with such a name, or under such a folder. Repeatable.")
    ])

  func run(_ call: Invocation) throws -> ExitStatus {
    let root = try call.folder()
    guard !Files.exists(Path.join(root, Manifest.fileName)) else {
      throw Failure(
        "\(Path.join(root, Manifest.fileName)) already exists", remedy: "Edit it, or delete it to start again.")
    }
    let log = call.console.log
    let adoption = try Adoption(root: root, features: call.values("--feature"), vocabulary: Catalog.vocabulary) {
      log($0.printable)
    }
    for warning in adoption.warnings { log("warning: " + warning.printable) }
    var changes = ChangeSet(root: root)
    try changes.create(Manifest.fileName, text: adoption.text)
    try changes.apply()
    let kinds = Dictionary(grouping: adoption.entries, by: \.kind).sorted(on: \.key).map { "\($1.count) \($0)" }
    let hint =
      call.has("--feature")
      ? [] : ["No module is a feature yet. Set 'kind: feature', or start again with --feature 'Features/*'."]
    let summary = "Wrote modules.yaml with \(adoption.entries.count.counting("module")): \(kinds.listed())."
    try call.console.print(
      ([summary] + hint + ["Next: 'lintel check', then 'lintel baseline' to accept what it finds today."]).text)
    return .success
  }
}
