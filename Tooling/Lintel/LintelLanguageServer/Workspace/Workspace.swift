import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// One repository with open documents, and the result of checking it as the editor has it.
final class Workspace {
  let root: String
  /// By path from the root.
  private(set) var documents: [String: OpenDocument] = [:]
  /// The last check that could be done. It stays in use while modules.yaml is broken.
  private(set) var checkResult: CheckResult?
  /// Why the repository cannot be checked as it is now.
  private(set) var failure: Failure?

  private let log: @Sendable (String) -> Void
  private var baseline: Baseline?
  /// For each source file, the parts that compile it.
  private var scopes: [String: [SourceScope]] = [:]
  private var watch: DiskWatch?
  private var editedModules: Set<Module> = []
  private var hasSavedChanges: Bool = false
  private var needsReload: Bool = true

  init(root: String, log: @escaping @Sendable (String) -> Void) {
    self.root = root
    self.log = log
  }

  /// Takes the editor's text of a file, or goes back to the disk's if the document is nil.
  func setDocument(_ document: OpenDocument?, at path: String) {
    let wasOpen = documents[path] != nil
    let isChecked = (document ?? documents[path])?.isCheckedAsTyped == true
    documents[path] = document
    guard isChecked else { return }
    let isOnDisk = Files.exists(Path.join(root, path))
    if path == Manifest.fileName || (!isOnDisk && wasOpen != (document != nil)) { needsReload = true }
    editedModules.formUnion(scopes(compiling: path).map(\.module))
  }

  func scopes(compiling path: String) -> [SourceScope] { scopes[path] ?? [] }

  /// Notes what has changed on the disk. Anything may have repaired a failure, so then all is read again.
  func lookAtDisk() {
    if failure != nil { needsReload = true }
    for path in watch?.takeChanges() ?? [] {
      hasSavedChanges = true
      editedModules.formUnion(scopes(compiling: path).map(\.module))
      if scopes[path] == nil || !Files.exists(Path.join(root, path)) { needsReload = true }
    }
  }

  /// Brings the result up to date with all that has been noted, and returns whether there was anything to do.
  func refresh(today: Day) -> Bool {
    guard needsReload || !editedModules.isEmpty else { return false }
    if needsReload { failure = attempt { try reload(today: today) } }
    if !editedModules.isEmpty, let problem = attempt({ try rescan(today: today) }) { failure = failure ?? problem }
    needsReload = false
    hasSavedChanges = false
    editedModules = []
    return true
  }

  /// Runs `body` with the editor's text in place of the files on the disk.
  func withUnsavedText<Output>(_ body: () throws -> Output) rethrows -> Output {
    var items: [String: FileOverlay.Item] = [:]
    for document in documents.values where document.isCheckedAsTyped {
      items[document.path] = .file { [bytes = document.text.bytes] in bytes }
      let newFolders = Path.ancestors(of: document.path).dropFirst().prefix { !Files.exists($0) }
      for folder in newFolders { items[folder] = .folder }
    }
    return try FileOverlay(items).apply(body)
  }

  /// The text of a file as the editor has it, or would have it.
  func text(of path: String) throws -> DocumentText {
    try documents[path]?.text ?? DocumentText(fileContent: Files.read(Path.join(root, path), shownAs: path))
  }

  func uri(of path: String) -> String { documents[path]?.uri ?? FileURI.uri(of: Path.join(root, path)) }

  private func attempt(_ work: () throws -> Void) -> Failure? {
    do {
      // The lock keeps it from reading what another lintel has half written.
      let lock = RepositoryLock(log: log)
      try lock.acquireShared(root)
      try withExtendedLifetime(lock) { try withUnsavedText(work) }
      return nil
    } catch {
      return error as? Failure ?? Failure(String(describing: error), remedy: "Run 'lintel check' to see more.")
    }
  }

  private func reload(today: Day) throws {
    let start = FileStamp.now
    let inspection = try Inspection(Repository(root: root, vocabulary: Catalog.vocabulary))
    baseline = try Baseline(in: root)
    checkResult = CheckResult(inspection, baseline: baseline, today: today)
    scopes = inspection.tree.scopesByPath
    watch = DiskWatch(inspection, readSince: start)
    editedModules = []
  }

  private func rescan(today: Day) throws {
    guard var inspection = checkResult?.inspection else { return }
    try inspection.rescan(editedModules.sorted(on: \.id), isFullCheck: hasSavedChanges)
    checkResult = CheckResult(inspection, baseline: baseline, today: today)
  }
}
