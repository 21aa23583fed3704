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
    let params: JSON = ["capabilities": [:]]
    try send(["jsonrpc": "2.0", "id": 1, "method": "initialize", "params": params])
    _ = try receive()
  }

  /// The server's resident memory.
  func residentBytes() throws -> Int {
    let processID = String(process.processIdentifier)
    let listing = try Subprocess.run(["ps", "-o", "rss=", "-p", processID])
    guard let kibibytes = Int(listing.text.trimmed) else { throw Self.ended }
    return kibibytes * 1024
  }

  /// Opens a document, and waits for its diagnostics.
  func open(_ path: String, text: String) throws {
    let document: JSON = [
      "uri": "file://\(path)", "languageId": "swift", "version": 0, "text": JSON(text),
    ]
    try notify("textDocument/didOpen", ["textDocument": document])
    _ = try receive()
  }

  /// Replaces a document's text, and returns the message with its diagnostics.
  func change(_ path: String, to text: String, version: Int) throws -> String {
    let document: JSON = ["uri": "file://\(path)", "version": JSON(version)]
    let changes: JSON = [["text": JSON(text)]]
    let params: JSON = ["textDocument": document, "contentChanges": changes]
    try notify("textDocument/didChange", params)
    return try receive()
  }

  func stop() throws {
    try toServer.fileHandleForWriting.close()
    process.waitUntilExit()
  }

  private static let ended: Failure = Failure(
    "lintel lsp has ended", remedy: "Run it by hand to see why.")

  private func notify(_ method: String, _ params: JSON) throws {
    try send(["jsonrpc": "2.0", "method": JSON(method), "params": params])
  }

  private func send(_ message: JSON) throws {
    let data = Data(MessageBuffer.frame(message).utf8)
    try toServer.fileHandleForWriting.write(contentsOf: data)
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
