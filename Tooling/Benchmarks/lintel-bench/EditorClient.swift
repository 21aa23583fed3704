import Foundation
import LintelLanguageServer
import LintelSupport

/// Talks to `lintel lsp` as an editor does.
final class EditorClient {
  private let process: Process = Process()
  private let toServer: Pipe = Pipe()
  private let fromServer: Pipe = Pipe()
  private var buffer: MessageBuffer = MessageBuffer()

  init(lintel: String) throws {
    process.executableURL = URL(filePath: lintel)
    process.arguments = ["lsp"]
    process.standardInput = toServer
    process.standardOutput = fromServer
    try process.run()
    try send(["jsonrpc": "2.0", "id": 1, "method": "initialize", "params": ["capabilities": [:]]])
    _ = try receive()
  }

  /// The server's resident memory.
  func residentBytes() throws -> Int {
    let listing = try Subprocess.run(["ps", "-o", "rss=", "-p", String(process.processIdentifier)])
    guard let kibibytes = Int(listing.text.trimmed) else { throw Self.ended }
    return kibibytes * 1024
  }

  /// Opens a document, and waits for its diagnostics.
  func open(_ path: String, text: String) throws {
    let document: JSON = ["uri": "file://\(path)", "languageId": "swift", "version": 0, "text": JSON(text)]
    try send(["jsonrpc": "2.0", "method": "textDocument/didOpen", "params": ["textDocument": document]])
    _ = try receive()
  }

  /// Replaces a document's text, and returns the message with its diagnostics.
  func change(_ path: String, to text: String, version: Int) throws -> String {
    let document: JSON = ["uri": "file://\(path)", "version": JSON(version)]
    let params: JSON = ["textDocument": document, "contentChanges": [["text": JSON(text)]]]
    try send(["jsonrpc": "2.0", "method": "textDocument/didChange", "params": params])
    return try receive()
  }

  func stop() throws {
    try toServer.fileHandleForWriting.close()
    process.waitUntilExit()
  }

  private static let ended: Failure = Failure("lintel lsp has ended", remedy: "Run it by hand to see why.")

  private func send(_ message: JSON) throws {
    try toServer.fileHandleForWriting.write(contentsOf: Data(MessageBuffer.frame(message).utf8))
  }

  private func receive() throws -> String {
    while true {
      if let body = buffer.nextBody() { return String(decoding: body, as: UTF8.self) }
      let bytes = fromServer.fileHandleForReading.availableData
      guard !bytes.isEmpty else { throw Self.ended }
      buffer.append(Array(bytes))
    }
  }
}
