import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// One repository with open documents, and the result of checking it with their unsaved text.
final class Workspace {
  let root: String
  /// The open documents, by their path from the root.
  private(set) var documents: [String: OpenDocument] = [:]
  /// The last successful check. It stays in use while modules.yaml is broken.
  private(set) var checkResult: CheckResult?
  /// Why the repository cannot be checked as it is now.
  private(set) var failure: Failure?

  private let log: @Sendable (String) -> Void
  private var baseline: Baseline?
  /// For each source file, the scopes that compile it.
  private var scopes: [String: [SourceScope]] = [:]
  private var watcher: DiskWatcher?
  private var editedModules: Set<Module> = []
  private var hasSavedChanges: Bool = false
  private var needsReload: Bool = true

  init(root: String, log: @escaping @Sendable (String) -> Void) {
    self.root = root
    self.log = log
  }

  /// Uses the editor's text for a file, or the text on the disk again if the document is nil.
  func setDocument(_ document: OpenDocument?, at path: String) {
    let wasOpen = documents[path] != nil
    let isChecked = (document ?? documents[path])?.isCheckedAsTyped == true
    documents[path] = document
    guard isChecked else { return }
    let isOnDisk = Files.exists(Path.join(root, path))
    // A file that exists only in the editor joins the repository when it opens, and leaves when it closes.
    let addsOrRemovesFile = !isOnDisk && wasOpen != (document != nil)
    if path == Manifest.fileName || addsOrRemovesFile { needsReload = true }
    editedModules.formUnion(scopes(compiling: path).map(\.module))
  }

  func scopes(compiling path: String) -> [SourceScope] { scopes[path] ?? [] }

  /// Records what has changed on the disk. After a failure everything is reloaded, since any file may have fixed it.
  func pollDisk() {
    if failure != nil { needsReload = true }
    for path in watcher?.takeChanges() ?? [] {
      hasSavedChanges = true
      editedModules.formUnion(scopes(compiling: path).map(\.module))
      let isExistingSource = scopes[path] != nil && Files.exists(Path.join(root, path))
      if !isExistingSource { needsReload = true }
    }
  }

  /// Updates the result with the recorded changes, and returns whether there were any.
  func refresh(today: Day) -> Bool {
    guard needsReload || !editedModules.isEmpty else { return false }
    if needsReload { failure = attempt { try reload(today: today) } }
    if !editedModules.isEmpty {
      let rescanFailure = attempt { try rescan(today: today) }
      failure = failure ?? rescanFailure
    }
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
      let folders = Path.ancestors(of: document.path).dropFirst()
      let newFolders = folders.prefix { !Files.exists($0) }
      for folder in newFolders { items[folder] = .folder }
    }
    return try FileOverlay(items).apply(body)
  }

  /// The text of an open document, or the text that the editor would show if it opened the file.
  func text(of path: String) throws -> DocumentText {
    if let document = documents[path] { return document.text }
    let content = try Files.read(Path.join(root, path), shownAs: path)
    return DocumentText(fileContent: content)
  }

  func uri(of path: String) -> String {
    documents[path]?.uri ?? FileURI.uri(of: Path.join(root, path))
  }

  private func attempt(_ work: () throws -> Void) -> Failure? {
    do {
      // The lock keeps it from reading what another lintel has half written.
      let lock = RepositoryLock(log: log)
      try lock.acquireShared(root)
      try withExtendedLifetime(lock) { try withUnsavedText(work) }
      return nil
    } catch {
      if let failure = error as? Failure { return failure }
      return Failure(String(describing: error), remedy: "Run 'lintel check' to see more.")
    }
  }

  private func reload(today: Day) throws {
    let start = FileStamp.now
    let repository = try Repository(root: root, vocabulary: Catalog.vocabulary)
    let inspection = try Inspection(repository)
    baseline = try Baseline(in: root)
    checkResult = CheckResult(inspection, baseline: baseline, today: today)
    scopes = inspection.tree.scopesByPath
    watcher = DiskWatcher(inspection, readSince: start)
    editedModules = []
  }

  private func rescan(today: Day) throws {
    guard var inspection = checkResult?.inspection else { return }
    let modules = editedModules.sorted(on: \.id)
    try inspection.rescan(modules, isFullCheck: hasSavedChanges)
    checkResult = CheckResult(inspection, baseline: baseline, today: today)
  }
}
