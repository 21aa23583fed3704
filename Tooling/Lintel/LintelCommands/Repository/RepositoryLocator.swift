import LintelSources
import LintelSupport

/// Finds the repository that a command line refers to. It takes no lock.
struct RepositoryLocator {
  let workingDirectory: String
  /// The value of `--root`, if it was given.
  let rootOption: String?

  /// The folder that `--root` names, or else the working directory.
  func startingFolder() throws -> String {
    guard let rootOption else { return workingDirectory }
    let folder = Files.realPath(Path.join(workingDirectory, rootOption))
    guard let folder, Files.kind(at: folder) == .folder, !rootOption.isEmpty else {
      throw Failure(
        "--root '\(rootOption)' is not a folder",
        remedy: "Name the folder that holds modules.yaml.")
    }
    return folder
  }

  /// The folder that holds modules.yaml, if there is one. Parent folders count only if `--root` was not given.
  func findRoot() throws -> String? {
    let folder = try startingFolder()
    let root = Repository.findRoot(from: folder)
    return rootOption == nil || root == folder ? root : nil
  }

  func requireRoot() throws -> String {
    if let root = try findRoot() { return root }
    let scope = rootOption == nil ? " or above it" : ""
    throw Failure(
      "there is no modules.yaml in \(try startingFolder())\(scope)",
      remedy: "Run 'lintel init' at the top of the repository, or point --root at it.")
  }
}
