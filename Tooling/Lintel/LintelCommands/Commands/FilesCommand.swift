import LintelManifest
import LintelSources
import LintelSupport

struct FilesCommand: Command {
  let usage: Usage = Usage(
    name: "files",
    summary: "Print module and file for each source file that is checked, separated by a tab.",
    details: "A file that several targets compile is listed for each. A module's 'tests' are listed as NameTests.")

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let tree = try SourceTree(context.loader.repository())
    let lines = tree.files.joined().map { file in
      let module = file.scope.module.name + (file.scope.isTestFolder ? "Tests" : "")
      return "\(module.printable)\t\(file.path.printable)"
    }
    try context.console.print(lines.sorted().text)
    return .success
  }
}
