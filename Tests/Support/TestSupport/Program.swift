import Foundation

/// How a program ended, and what it printed.
public struct Outcome: Error, Sendable {
  public let status: Int32
  public let output: String
  public let errors: String

  public init(status: Int32, output: String, errors: String) {
    self.status = status
    self.output = output
    self.errors = errors
  }

  public var lines: [String] { output.split(separator: "\n").map(String.init) }

  /// Itself, or thrown if the program failed.
  @discardableResult
  public func checked() throws -> Outcome {
    guard status == 0 else { throw self }
    return self
  }
}

public enum Program {
  /// Runs a program from the PATH to its end.
  public static func run(
    _ arguments: [String],
    input: String = "",
    environment: [String: String] = [:]
  ) throws -> Outcome {
    let streams = try ScratchFolder(files: ["in": input, "out": "", "err": ""])
    let standardInput = try FileHandle(forReadingFrom: URL(filePath: streams["in"]))
    let standardOutput = try FileHandle(forWritingTo: URL(filePath: streams["out"]))
    let standardError = try FileHandle(forWritingTo: URL(filePath: streams["err"]))
    // On Linux a `Process` keeps its files open for good, and `run()` can crash once about 1,350 are open.
    defer {
      for file in [standardInput, standardOutput, standardError] { try? file.close() }
    }
    let process = Process()
    process.executableURL = URL(filePath: "/usr/bin/env")
    process.arguments = environment.map { "\($0)=\($1)" } + arguments
    process.standardInput = standardInput
    process.standardOutput = standardOutput
    process.standardError = standardError
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    let output = try streams.read("out")
    let errors = try streams.read("err")
    return Outcome(status: process.terminationStatus, output: output, errors: errors)
  }
}
