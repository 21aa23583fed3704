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
}
