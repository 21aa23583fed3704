import LintelBuilds
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// Reads the repository under a lock, which keeps other `lintel` processes from changing it until the command ends.
final class RepositoryLoader {
  private let locator: RepositoryLocator
  private let console: Console
  private let lock: RepositoryLock
  /// A command may read the repository several times, and each warning is to be printed once.
  private var loggedWarnings: Set<String> = []

  init(locator: RepositoryLocator, console: Console) {
    self.locator = locator
    self.console = console
    lock = RepositoryLock(log: console.log)
  }

  /// Locks the repository for reading, and returns the folder that holds modules.yaml.
  func root() throws -> String {
    let root = try locator.requireRoot()
    try lock.acquireShared(root)
    return root
  }

  /// Keeps readers out too. A command that changes the repository calls this before it reads anything, so that two such
  /// commands cannot undo each other's edits.
  func lockForWriting() throws {
    try lock.acquireExclusive(root())
  }

  /// Reads modules.yaml and the build files that it names, and warns about what it could not understand in them.
  func repository(allowingMissingFolders: Bool = false) throws -> Repository {
    let repository = try Repository(
      root: root(),
      vocabulary: Catalog.vocabulary,
      allowingMissingFolders: allowingMissingFolders)
    for warning in repository.notes.map(\.description) {
      if loggedWarnings.insert(warning).inserted { console.log(warning) }
    }
    return repository
  }

  /// The result of the check, with the repository's exceptions and baseline applied.
  func checkResult(drift: Bool = false, allowingMissingFolders: Bool = false) throws -> CheckResult {
    let repository = try repository(allowingMissingFolders: allowingMissingFolders)
    let inspection = try Inspection(repository, drift: drift)
    let baseline = try Baseline(in: repository.root)
    return CheckResult(inspection, baseline: baseline, today: console.today)
  }

  /// The git checkout that contains the repository.
  func git() throws -> Git {
    let root = try root()
    guard let git = Git(at: root) else {
      throw Failure(
        "\(root) is not in a git checkout",
        remedy: "Run it in a clone that has its history, or run 'git init' first.")
    }
    return git
  }
}
