import LintelSupport

/// The `.gitignore` patterns that hold in one folder. A later pattern overrides an earlier one.
struct IgnoreRules: Sendable {
  private struct Pattern: Sendable {
    let glob: Glob
    /// How many folders lie between the top of the checkout and the file that holds the pattern.
    let depth: Int
    let isNegated: Bool
    let isForFolders: Bool
  }

  private var patterns: [Pattern] = []
  /// The path of the repository's root inside its checkout.
  private var prefix: String = ""
  private(set) var ignoresCase: Bool = false

  /// The patterns from outside the root: the user's, the clone's, and those of the folders around it.
  init(above root: String) throws {
    guard let git = Git(at: root), let inner = Path.relative(root, to: git.top) else { return }
    prefix = inner
    let settings = git.ignoreSettings
    ignoresCase = settings.ignoresCase
    for file in settings.excludeFiles { try add(file: file, depth: 0) }
    let outerFolders = Path.ancestors(of: inner).dropFirst().reversed()
    for (depth, folder) in outerFolders.enumerated() {
      try add(file: Path.join(Path.join(git.top, folder), ".gitignore"), depth: depth)
    }
  }

  mutating func addIgnoreFile(of folder: String, in root: String) throws {
    try add(
      file: Path.join(Path.join(root, folder), ".gitignore"),
      depth: Path.components(of: Path.join(prefix, folder)).count)
  }

  func ignores(_ path: String, isFolder: Bool) -> Bool {
    guard !patterns.isEmpty else { return false }
    let splitPath = Glob.SplitPath(Path.join(prefix, path), lowercasing: ignoresCase)
    let lastMatch = patterns.last { pattern in
      guard isFolder || !pattern.isForFolders else { return false }
      return pattern.glob.matches(splitPath, below: pattern.depth)
    }
    return lastMatch?.isNegated == false
  }

  private mutating func add(file: String, depth: Int) throws {
    guard Files.kind(at: file) == .file else { return }
    let bytes = try Files.read(file)
    let utf8 = TextFile.Encoding(of: bytes).utf8(from: bytes)
    let written = String(decoding: utf8, as: UTF8.self)
    let content = ignoresCase ? written.composed.asciiLowercased : written
    for line in content.lines {
      var text = line[...]
      while text.hasSuffix(" "), !text.hasSuffix("\\ ") { text.removeLast() }
      let isNegated = text.hasPrefix("!")
      let isForFolders = text.hasSuffix("/")
      text = text.dropFirst(isNegated ? 1 : 0).dropLast(isForFolders ? 1 : 0)
      guard !text.isEmpty, !line.hasPrefix("#") else { continue }
      // A pattern with no slash holds at any depth, and `a/**` means what is inside `a` but not `a` itself.
      let anyDepth = text.contains("/") ? "" : "**/"
      let contentsOnly = text.hasSuffix("/**") ? "/*" : ""
      let pattern = Pattern(
        glob: Glob(anyDepth + text + contentsOnly),
        depth: depth,
        isNegated: isNegated,
        isForFolders: isForFolders)
      patterns.append(pattern)
    }
  }
}
