import LintelSupport

extension Invocation {
  /// What `--since` names.
  func reference() throws -> String {
    guard let reference = value("--since") else {
      throw Failure("--since is missing", remedy: "Name what to compare with, such as --since origin/main.")
    }
    return reference
  }

  /// The checkout that the repository is in.
  func git() throws -> Git {
    let root = try root()
    guard let git = Git(at: root) else {
      throw Failure(
        "\(root) is not in a git checkout", remedy: "Run it in a clone that has its history, or run 'git init' first.")
    }
    return git
  }
}
