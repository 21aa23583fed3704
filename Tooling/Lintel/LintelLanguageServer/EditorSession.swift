import LintelSources
import LintelSupport

/// The documents that one editor has open, each in the workspace of its repository.
final class EditorSession {
  private let log: @Sendable (String) -> Void
  private var workspacesByRoot: [String: Workspace] = [:]
  /// For each open document's URI, its workspace and its path there.
  private var places: [String: (workspace: Workspace, path: String)] = [:]
  /// For each URI, the diagnostics that the editor shows.
  private var published: [String: [Diagnostic]] = [:]
  /// The URIs of the documents that were opened or edited since diagnostics were last sent.
  private var editedURIs: [String] = []
  private var hasClosedDocument: Bool = false

  init(log: @escaping @Sendable (String) -> Void) { self.log = log }

  /// Starts tracking a document, unless there is no modules.yaml above it.
  func open(_ item: DidOpenParams.Item) {
    guard let document = OpenDocument(item),
      let root = Repository.findRoot(from: Path.parent(of: document.path)),
      let path = Path.relative(document.path, to: root)
    else { return }
    let workspace = workspacesByRoot[root] ?? Workspace(root: root, log: log)
    workspacesByRoot[root] = workspace
    places[item.uri] = (workspace, path)
    // The file may have been created a moment ago.
    workspace.pollDisk()
    workspace.setDocument(document, at: path)
    editedURIs.append(item.uri)
  }

  func change(_ params: DidChangeParams) {
    guard let (workspace, path) = places[params.textDocument.uri] else { return }
    guard var document = workspace.documents[path] else { return }
    document.version = params.textDocument.version
    for change in params.contentChanges {
      document.text = document.text.applying(change)
    }
    workspace.setDocument(document, at: path)
    editedURIs.append(document.uri)
  }

  func close(_ uri: String) {
    guard let (workspace, path) = places.removeValue(forKey: uri) else { return }
    workspace.setDocument(nil, at: path)
    hasClosedDocument = true
  }

  var hasFailure: Bool { workspacesByRoot.values.contains { $0.failure != nil } }

  func pollDisk() {
    for workspace in activeWorkspaces { workspace.pollDisk() }
  }

  /// The workspace and the path of an open document.
  func place(of uri: String) -> (workspace: Workspace, path: String)? { places[uri] }

  /// Checks what has changed, and returns the parameters of each `publishDiagnostics` to send.
  ///
  /// An edited document always gets one, and gets it first. Any other gets one if its diagnostics have changed.
  func refresh(today: Day) -> [JSON] {
    let refreshed = workspacesByRoot.values.filter { $0.refresh(today: today) }
    if refreshed.isEmpty, editedURIs.isEmpty, !hasClosedDocument { return [] }
    var current: [String: [Diagnostic]] = [:]
    for workspace in activeWorkspaces {
      for path in workspace.reportedPaths {
        current[workspace.uri(of: path)] = workspace.diagnostics(for: path)
      }
    }
    let known = Set(current.keys).union(published.keys)
    let changed = known.filter { current[$0] ?? [] != published[$0] ?? [] }
    let uris = (editedURIs + changed.sorted()).unique()
    published = current
    editedURIs = []
    hasClosedDocument = false
    return uris.map(publishParameters)
  }

  private var activeWorkspaces: [Workspace] {
    workspacesByRoot.values.filter { !$0.documents.isEmpty }
  }

  private func publishParameters(for uri: String) -> JSON {
    let diagnostics = published[uri, default: []].map(\.json)
    let params: JSON = ["uri": JSON(uri), "diagnostics": .array(diagnostics)]
    let version = places[uri].flatMap { $0.workspace.documents[$0.path]?.version }
    return version.map { params.adding(["version": JSON($0)]) } ?? params
  }
}
