import LintelSupport

/// Answers the messages of one editor. It does no reading or waiting of its own: `run` does that.
package final class LanguageServer {
  private enum Phase {
    case starting, running, shutDown
  }

  /// Set once the editor has said `exit`: whether it asked to shut down first.
  private(set) var hasExitedCleanly: Bool?
  /// The editor's process, if this one can see it. From inside a container it cannot.
  private(set) var editorProcess: Int?

  let session: EditorSession
  private var phase: Phase = .starting
  private let version: String
  private let write: (String) throws -> Void
  private let log: @Sendable (String) -> Void

  package init(version: String, write: @escaping (String) throws -> Void, log: @escaping @Sendable (String) -> Void) {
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
      try send(["id": id, "error": ResponseError(.requestFailed, failure.description).json])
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
      let process = try message.parameters(as: InitializeParams.self).processId
      editorProcess = process.flatMap { Host.isRunning(process: $0) ? $0 : nil }
      phase = .running
      return ["capabilities": Self.capabilities, "serverInfo": ["name": "lintel", "version": JSON(version)]]
    case (.starting, _):
      throw ResponseError(.serverNotInitialized, "Send 'initialize' first.")
    case (.shutDown, _), (.running, "initialize"):
      throw ResponseError(.invalidRequest, "The server has \(phase == .running ? "started" : "shut down") already.")
    case (.running, "shutdown"):
      phase = .shutDown
      return .null
    case (.running, "textDocument/hover"):
      let params = try message.parameters(as: HoverParams.self)
      guard let (workspace, path) = session.place(of: params.textDocument.uri) else { return .null }
      return try workspace.hover(in: path, at: params.position) ?? .null
    case (.running, "textDocument/codeAction"):
      let params = try message.parameters(as: CodeActionParams.self)
      let isWanted = params.context?.only?.contains(CodeAction.kind) ?? true
      guard isWanted, let (workspace, path) = session.place(of: params.textDocument.uri) else { return [] }
      return .array(try workspace.codeActions(in: path, at: params.range).map(\.json))
    case (.running, _):
      throw ResponseError(.methodNotFound, "lintel does not answer '\(method)'.")
    }
  }

  private func handleNotification(_ method: String, _ message: IncomingMessage) throws(ResponseError) {
    if method == "exit" { hasExitedCleanly = phase == .shutDown }
    guard phase == .running else { return }
    switch method {
    case "textDocument/didOpen": session.open(try message.parameters(as: DidOpenParams.self).textDocument)
    case "textDocument/didChange": session.change(try message.parameters(as: DidChangeParams.self))
    case "textDocument/didClose": session.close(try message.parameters(as: DidCloseParams.self).textDocument.uri)
    case "textDocument/didSave", "workspace/didChangeWatchedFiles": session.lookAtDisk()
    default: break
    }
  }

  private func send(_ members: KeyValuePairs<String, JSON>) throws {
    try write(MessageBuffer.frame((["jsonrpc": "2.0"] as JSON).adding(members)))
  }

  /// A `change` of 1 asks for the whole text, so that one lost message cannot put the two sides out of step.
  private static let capabilities: JSON = [
    "positionEncoding": "utf-16", "textDocumentSync": ["openClose": true, "change": 1, "save": true],
    "hoverProvider": true, "codeActionProvider": ["codeActionKinds": [JSON(CodeAction.kind)]],
  ]
}
