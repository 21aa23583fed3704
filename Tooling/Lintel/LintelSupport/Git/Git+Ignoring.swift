extension Git {
  /// What git's configuration says about ignoring files.
  package struct IgnoreSettings: Sendable {
    /// The files that say what to ignore besides `.gitignore`: the user's, and then the clone's.
    package let excludeFiles: [String]
    /// `core.ignorecase`, which git turns on in a clone on a Mac's usual disk.
    package let ignoresCase: Bool
  }

  package var ignoreSettings: IgnoreSettings {
    let settings = coreSettings(["excludesfile", "ignorecase"])
    let userFile = userExcludeFile(configuredAs: settings["core.excludesfile"])
    return IgnoreSettings(
      excludeFiles: [userFile, cloneExcludeFile].compactMap { $0 },
      ignoresCase: settings["core.ignorecase"] == "true")
  }

  /// The last value of each key. One run of git reads them all, since a run is a large part of a small check.
  private func coreSettings(_ keys: [String]) -> [String: String] {
    let pattern = "^core\\.(" + keys.joined(separator: "|") + ")$"
    let entries = try? paths(["config", "-z", "--type=bool-or-str", "--get-regexp", pattern])
    var settings: [String: String] = [:]
    for entry in entries ?? [] {
      let key = entry.prefix { $0 != "\n" }
      settings[String(key)] = String(entry.dropFirst(key.count + 1))
    }
    return settings
  }

  private func userExcludeFile(configuredAs configured: String?) -> String? {
    let home = Host.variable("HOME")
    guard let configured else {
      let defaultFolder = home.map { Path.join($0, ".config") }
      let configFolder = Host.variable("XDG_CONFIG_HOME") ?? defaultFolder
      return configFolder.map { Path.join($0, "git/ignore") }
    }
    if Path.isAbsolute(configured) { return configured }
    if let home, let inHome = Path.relative(configured, to: "~") {
      return Path.join(home, inHome)
    }
    // Git expands the rarer forms, such as `~name/`.
    let expanded = try? output("config", "--path", "--get", "core.excludesFile")
    return expanded.map { Path.join(top, $0.trimmed) }
  }

  private var cloneExcludeFile: String? {
    // In a worktree or a submodule, `.git` is a file that says where the folder is.
    let isLinked = Files.kind(at: Path.join(top, ".git")) == .file
    guard isLinked else { return Path.join(top, ".git/info/exclude") }
    return try? path(inGitFolder: "info/exclude")
  }
}
