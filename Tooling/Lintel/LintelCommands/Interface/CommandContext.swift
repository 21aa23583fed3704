import LintelSupport

/// The services that a command runs with. The lock on the repository lasts as long as this value.
struct CommandContext {
  let console: Console
  let locator: RepositoryLocator
  let loader: RepositoryLoader
  let writer: ChangeWriter

  init(arguments: Arguments, console: Console) {
    self.console = console
    locator = RepositoryLocator(
      workingDirectory: console.workingDirectory,
      rootOption: arguments.value("--root"))
    loader = RepositoryLoader(locator: locator, console: console)
    let isDryRun = arguments.has("--dry-run")
    writer = ChangeWriter(isDryRun: isDryRun, loader: loader, console: console)
  }

  /// Makes the path after `--in` relative to the root. It throws for a mistyped path, which would pass with no findings.
  func pathFromRoot(_ given: String) throws -> String {
    let root = try loader.root()
    let folder = try locator.startingFolder()
    let absolute = Files.realPath(Path.join(folder, given))
    guard let absolute, let path = Path.relative(absolute, to: root) else {
      throw Failure(
        "--in '\(given)' is not in the repository",
        remedy: "Name a file or folder below \(root).")
    }
    return path
  }
}
