import LintelBuilds
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// One command line, checked against its command's usage.
struct Invocation {
  let console: Console
  private(set) var operands: [String] = []
  private var options: [String: [String]] = [:]
  private let lock: RepositoryLock
  private let warnings: Warnings

  init(_ arguments: [String], usage: Usage, console: Console) throws {
    self.console = console
    warnings = Warnings(write: console.log)
    lock = RepositoryLock(log: console.log)
    let seeHelp = "Usage: \(usage.synopsis). See 'lintel \(usage.name) --help'."
    var rest = arguments[...]
    while let argument = rest.popFirst() {
      if argument == "--" {
        operands += rest
        break
      }
      guard argument.hasPrefix("-"), argument != "-" else {
        operands.append(argument)
        continue
      }
      let parts = argument.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      guard let option = usage.allOptions.first(where: { $0.name == parts[0] }) else {
        throw Failure.unknown("option", parts[0], among: usage.allOptions.map(\.name))
      }
      var value = parts.dropFirst().first
      if value == nil, option.value != nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
      guard (value == nil) == (option.value == nil) else {
        throw Failure("\(option.name) \(value == nil ? "needs a value" : "takes no value")", remedy: seeHelp)
      }
      if let value, !option.choices.isEmpty, !option.choices.contains(value) {
        throw Failure.unknown(String(option.name.dropFirst(2)), value, among: option.choices)
      }
      options[option.name, default: []].append(value ?? "")
    }
    if let missing = usage.operands.dropFirst(operands.count).first, !missing.hasPrefix("[") {
      throw Failure("\(missing) is missing", remedy: seeHelp)
    }
    if let extra = operands.dropFirst(usage.operands.count).first, usage.operands.last?.hasSuffix("...]") != true {
      throw Failure("'\(extra)' is one argument too many", remedy: seeHelp)
    }
  }

  func has(_ option: String) -> Bool { options[option] != nil }
  func value(_ option: String) -> String? { options[option]?.last }
  func values(_ option: String) -> [String] { options[option] ?? [] }

  func format<Format: RawRepresentable<String>>(default fallback: Format) -> Format {
    value("--format").flatMap(Format.init) ?? fallback
  }

  /// The folder that `--root` names, or else the current one.
  func folder() throws -> String {
    guard let given = value("--root") else { return console.workingDirectory }
    guard let real = Files.realPath(Path.join(console.workingDirectory, given)), Files.kind(at: real) == .folder,
      !given.isEmpty
    else {
      throw Failure("--root '\(given)' is not a folder", remedy: "Name the folder that holds modules.yaml.")
    }
    return real
  }

  /// The folder that holds modules.yaml, if there is one.
  func findRoot() throws -> String? {
    let folder = try folder()
    return Repository.findRoot(from: folder).flatMap { has("--root") && $0 != folder ? nil : $0 }
  }

  /// The folder that holds modules.yaml. No other `lintel` changes it from now until the command ends.
  func root() throws -> String {
    guard let root = try findRoot() else {
      throw Failure(
        "there is no modules.yaml in \(try folder())\(has("--root") ? "" : " or above it")",
        remedy: "Run 'lintel init' at the top of the repository, or point --root at it.")
    }
    try lock.acquireShared(root)
    return root
  }

  /// Reads modules.yaml and the build files that it names, and warns of what could not be worked out in those.
  func repository(allowingMissingFolders: Bool = false) throws -> Repository {
    let repository = try Repository(
      root: root(), vocabulary: Catalog.vocabulary, allowingMissingFolders: allowingMissingFolders)
    warnings.log(repository.notes.map(\.description))
    return repository
  }

  /// The result of the check, with the repository's exceptions and baseline applied.
  func checkResult(drift: Bool = false, allowingMissingFolders: Bool = false) throws -> CheckResult {
    let repository = try repository(allowingMissingFolders: allowingMissingFolders)
    return CheckResult(
      try Inspection(repository, drift: drift), baseline: try Baseline(in: repository.root), today: console.today)
  }

  /// Runs a command that changes the repository, so that two at once cannot undo each other's edits.
  func exclusively(_ body: () throws -> Void) throws -> ExitStatus {
    try lock.acquireExclusive(root())
    try body()
    return .success
  }

  /// Makes the changes, unless this is a dry run, and lists them.
  func carryOut(_ changes: ChangeSet) throws {
    if !has("--dry-run") { try changes.apply() }
    try console.print(changes.changes.map { "\($0.action.rawValue)  \($0.path.printable)" }.text)
  }
}

/// Prints each warning once, however often a command reads the repository.
private final class Warnings {
  private let write: @Sendable (String) -> Void
  private var written: Set<String> = []

  init(write: @escaping @Sendable (String) -> Void) { self.write = write }

  func log(_ lines: [String]) {
    for line in lines where written.insert(line).inserted { write(line) }
  }
}
