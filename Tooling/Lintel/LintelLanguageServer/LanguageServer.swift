import LintelSupport

/// Answers the messages of one editor. It does no reading or waiting of its own: `run` does that.
package final class LanguageServer {
  private enum Phase {
    case starting, running, shutDown
  }

  /// Whether the editor sent `shutdown` before `exit`. It is nil until the editor has sent `exit`.
  private(set) var hasExitedCleanly: Bool?
  /// The editor's process id, if that process is visible. It is not visible from inside a container.
  private(set) var editorProcess: Int?

  let session: EditorSession
  private var phase: Phase = .starting
  private let version: String
  private let write: (String) throws -> Void
  private let log: @Sendable (String) -> Void

  package init(
    version: String,
    write: @escaping (String) throws -> Void,
    log: @escaping @Sendable (String) -> Void
  ) {
    self.version = version
    self.write = write
    self.log = log
    session = EditorSession(log: log)
  }

  /// Handles one message. It throws only if the answer cannot be written.
  func receive(_ body: [UInt8]) throws {
    let message: IncomingMessage
    do {
      message = try IncomingMessage(body)
    } catch {
      return try send(["id": .null, "error": error.json])
    }
    guard let method = message.method else { return }
    guard let id = message.id else {
      do {
        return try handleNotification(method, message)
      } catch {
        return log(error.message.printable)
      }
    }
    // An answer must be about the text as it is now.
    try publishDiagnostics()
    do {
      try send(["id": id, "result": try answer(method, message)])
    } catch let error as ResponseError {
      try send(["id": id, "error": error.json])
    } catch let failure as Failure {
      let error = ResponseError(.requestFailed, failure.description)
      try send(["id": id, "error": error.json])
    }
  }

  func publishDiagnostics() throws {
    guard phase == .running else { return }
    // The server may run for days, and an exception may expire meanwhile.
    for params in session.refresh(today: Host.today) {
      try send(["method": "textDocument/publishDiagnostics", "params": params])
    }
  }

  private func answer(_ method: String, _ message: IncomingMessage) throws -> JSON {
    switch (phase, method) {
    case (.starting, "initialize"):
      return initialize(try message.parameters(as: InitializeParams.self))
    case (.starting, _):
      throw ResponseError(.serverNotInitialized, "Send 'initialize' first.")
    case (.shutDown, _), (.running, "initialize"):
      let state = phase == .running ? "started" : "shut down"
      throw ResponseError(.invalidRequest, "The server has \(state) already.")
    case (.running, "shutdown"):
      phase = .shutDown
      return .null
    case (.running, "textDocument/hover"):
      return try hover(message.parameters(as: HoverParams.self))
    case (.running, "textDocument/codeAction"):
      return try codeActions(message.parameters(as: CodeActionParams.self))
    case (.running, _):
      throw ResponseError(.methodNotFound, "lintel does not answer '\(method)'.")
    }
  }

  private func initialize(_ params: InitializeParams) -> JSON {
    editorProcess = params.processId.flatMap { Host.isRunning(process: $0) ? $0 : nil }
    phase = .running
    let serverInfo: JSON = ["name": "lintel", "version": JSON(version)]
    return ["capabilities": Self.capabilities, "serverInfo": serverInfo]
  }

  private func hover(_ params: HoverParams) throws -> JSON {
    let uri = params.textDocument.uri
    guard let (workspace, path) = session.place(of: uri) else { return .null }
    return try workspace.hover(in: path, at: params.position) ?? .null
  }

  private func codeActions(_ params: CodeActionParams) throws -> JSON {
    let uri = params.textDocument.uri
    let isWanted = params.context?.only?.contains(CodeAction.kind) ?? true
    guard isWanted, let (workspace, path) = session.place(of: uri) else { return [] }
    let actions = try workspace.codeActions(in: path, at: params.range)
    return .array(actions.map(\.json))
  }

  private func handleNotification(_ method: String, _ message: IncomingMessage) throws(ResponseError) {
    if method == "exit" { hasExitedCleanly = phase == .shutDown }
    guard phase == .running else { return }
    switch method {
    case "textDocument/didOpen":
      session.open(try message.parameters(as: DidOpenParams.self).textDocument)
    case "textDocument/didChange":
      session.change(try message.parameters(as: DidChangeParams.self))
    case "textDocument/didClose":
      let params = try message.parameters(as: DidCloseParams.self)
      session.close(params.textDocument.uri)
    case "textDocument/didSave", "workspace/didChangeWatchedFiles":
      session.pollDisk()
    default:
      break
    }
  }

  private func send(_ members: KeyValuePairs<String, JSON>) throws {
    let envelope: JSON = ["jsonrpc": "2.0"]
    try write(MessageBuffer.frame(envelope.adding(members)))
  }

  /// A `change` of 1 asks for the whole text, so that one lost message cannot put the two sides out of step.
  private static let capabilities: JSON = [
    "positionEncoding": "utf-16",
    "textDocumentSync": ["openClose": true, "change": 1, "save": true],
    "hoverProvider": true,
    "codeActionProvider": ["codeActionKinds": [JSON(CodeAction.kind)]],
  ]
}
