import LintelSources
import LintelSupport

/// The documents that one editor has open, each in the workspace of its repository.
final class EditorSession {
  private let log: @Sendable (String) -> Void
  /// By root.
  private var workspaces: [String: Workspace] = [:]
  /// By URI, the workspace of each open document and its path there.
  private var places: [String: (workspace: Workspace, path: String)] = [:]
  /// By URI, what the editor shows.
  private var published: [String: [Diagnostic]] = [:]
  /// The URIs of the documents that were opened or edited since diagnostics were last sent.
  private var awaiting: [String] = []
  private var isOutdated: Bool = false

  init(log: @escaping @Sendable (String) -> Void) { self.log = log }

  /// A document with no modules.yaml above it is none of this server's business.
  func open(_ item: DidOpenParams.Item) {
    guard let document = OpenDocument(item), let root = Repository.findRoot(from: Path.parent(of: document.path)),
      let path = Path.relative(document.path, to: root)
    else { return }
    let workspace = workspaces[root] ?? Workspace(root: root, log: log)
    workspaces[root] = workspace
    places[item.uri] = (workspace, path)
    // The file may have been created a moment ago.
    workspace.lookAtDisk()
    workspace.setDocument(document, at: path)
    awaiting.append(item.uri)
  }

  func change(_ params: DidChangeParams) {
    guard let (workspace, path) = places[params.textDocument.uri], var document = workspace.documents[path] else {
      return
    }
    document.version = params.textDocument.version
    for change in params.contentChanges { document.text = document.text.applying(change) }
    workspace.setDocument(document, at: path)
    awaiting.append(document.uri)
  }

  func close(_ uri: String) {
    guard let (workspace, path) = places.removeValue(forKey: uri) else { return }
    workspace.setDocument(nil, at: path)
    isOutdated = true
  }

  var hasFailure: Bool { workspaces.values.contains { $0.failure != nil } }

  func lookAtDisk() {
    for workspace in workspaces.values where !workspace.documents.isEmpty { workspace.lookAtDisk() }
  }

  /// The workspace and the path of an open document.
  func place(of uri: String) -> (workspace: Workspace, path: String)? { places[uri] }

  /// Checks what has changed, and returns the parameters of each `publishDiagnostics` that is due.
  ///
  /// A document that was edited always gets one, and gets it first. Any other gets one if its diagnostics differ.
  func refresh(today: Day) -> [JSON] {
    let refreshed = workspaces.values.filter { $0.refresh(today: today) }
    guard !refreshed.isEmpty || !awaiting.isEmpty || isOutdated else { return [] }
    var current: [String: [Diagnostic]] = [:]
    for workspace in workspaces.values where !workspace.documents.isEmpty {
      for path in workspace.reportedPaths { current[workspace.uri(of: path)] = workspace.diagnostics(for: path) }
    }
    let differing = Set(current.keys).union(published.keys).filter { current[$0] ?? [] != published[$0] ?? [] }
    let due = (awaiting + differing.sorted()).unique()
    published = current
    awaiting = []
    isOutdated = false
    return due.map { uri in
      let params: JSON = ["uri": JSON(uri), "diagnostics": .array(current[uri, default: []].map(\.json))]
      let version = places[uri].flatMap { $0.workspace.documents[$0.path]?.version }
      return version.map { params.adding(["version": JSON($0)]) } ?? params
    }
  }
}
