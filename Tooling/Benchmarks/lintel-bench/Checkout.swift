import LintelSupport

/// A git checkout in the scratch folder.
struct Checkout {
  let root: String

  /// Copies a repository's files, and borrows its history if it has one. Nothing is written to the original.
  static func copy(_ path: String, to root: String) throws -> Checkout {
    let checkout = Checkout(root: root)
    try Files.createFolders(root)
    let questions = ["rev-parse", "--is-shallow-repository", "--show-prefix", "--verify", "HEAD"]
    let answers = try Subprocess.run(["git", "-C", path] + questions)
    let isTopOfWholeClone = answers.status == 0 && answers.text.hasPrefix("false\n\n")
    if isTopOfWholeClone {
      try checkout.git("clone", "--shared", "--no-checkout", path, ".")
      try checkout.git("read-tree", "HEAD")
    }
    // A `.git` may be a file that leads back to the original, so none is copied.
    let pack = "tar -C \"$1\" --exclude .git --exclude .build -cf - ."
    let script = "set -o pipefail; \(pack) | tar -C \"$2\" --no-same-owner -xf -"
    try run(["bash", "-c", script, "bash", path, root])
    return checkout
  }

  func commitEverything() throws {
    try git("init")
    // `lintel hook` must not follow the user's own setting to a folder outside the checkout.
    try git("config", "core.hooksPath", ".git/hooks")
    try git("add", "--all")
    try git("add", "--force", "modules.yaml")
    // `lintel metrics` reads the days before the last commit, so this one takes the date of the one before it.
    let date = try Subprocess.run(gitCommand + ["log", "-1", "--format=%cI"]).text.trimmed
    let environment = date.isEmpty ? [] : ["env", "GIT_COMMITTER_DATE=" + date]
    let commit = ["commit", "--allow-empty", "--no-verify", "--message", "Generate"]
    try Self.run(environment + gitCommand + commit)
  }

  /// Undoes all that has changed since the last commit.
  func restore() throws {
    try git("reset", "--hard")
    try git("clean", "--force", "-d")
  }

  private var gitCommand: [String] {
    let settings = [
      "user.name=bench", "user.email=bench@example.com", "gc.auto=0", "commit.gpgSign=false",
    ]
    return ["git", "-C", root] + settings.flatMap { ["-c", $0] }
  }

  private func git(_ arguments: String...) throws { try Self.run(gitCommand + arguments) }

  private static func run(_ command: [String]) throws {
    let run = try Subprocess.run(command)
    guard run.status == 0 else {
      throw Failure(
        "'\(command.joined(separator: " "))' failed: \(run.errors.trimmed)",
        remedy: "Run it by hand to see why.")
    }
  }
}
