import Foundation

/// A program that a test talks to a line at a time. It is killed with the value.
public final class RunningProgram: Sendable {
  private let process: Process = Process()
  private let input: Pipe = Pipe()
  private let lines: AsyncStream<String>
  private let ends: AsyncStream<Int32>

  public init(_ arguments: [String], environment: [String: String] = [:]) throws {
    signal(SIGPIPE, SIG_IGN)
    let output = Pipe()
    let (lines, say) = AsyncStream<String>.makeStream()
    let (ends, end) = AsyncStream<Int32>.makeStream()
    self.lines = lines
    self.ends = ends
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = environment.map { "\($0)=\($1)" } + arguments
    process.standardInput = input
    process.standardOutput = output
    process.standardError = output
    process.terminationHandler = { process in
      end.yield(process.terminationStatus)
      end.finish()
    }
    try process.run()
    Thread.detachNewThread {
      var rest = Data()
      let reader = output.fileHandleForReading
      while case let chunk = reader.availableData, !chunk.isEmpty {
        let unread = rest + chunk
        let parts = unread.split(separator: 0x0A, omittingEmptySubsequences: false)
        for part in parts.dropLast() {
          say.yield(String(decoding: part, as: UTF8.self))
        }
        rest = Data(parts.last ?? Data())
      }
      try? reader.close()
      say.finish()
    }
  }

  deinit {
    if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    try? input.fileHandleForWriting.close()
  }

  public var id: Int32 { process.processIdentifier }

  public func write(_ line: String) throws {
    try input.fileHandleForWriting.write(contentsOf: Data((line + "\n").utf8))
  }

  /// From its output or its errors. Nil once it has ended.
  public func nextLine() async -> String? { await lines.first { _ in true } }

  /// Sends a signal, or else ends its input, and waits for it to end.
  @discardableResult
  public func stop(by signal: Int32? = nil) async throws -> Int32? {
    if let signal, process.isRunning { kill(process.processIdentifier, signal) }
    try input.fileHandleForWriting.close()
    return await ends.first { _ in true }
  }
}
