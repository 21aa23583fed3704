import Foundation
import LintelCommands
import LintelSupport
import Synchronization
import TestSupport

/// A finding, as `check --format json` prints it.
public struct Reported: Decodable, Sendable {
  public let rule: String
  public let severity: String
  public let file: String
  public let line: Int
  public let column: Int
  public let module: String?
  public let target: String?
  public let message: String

  public var place: String { "\(file):\(line) \(rule)" }
}

extension ScratchFolder {
  /// Runs `lintel` in this process, with this folder as the current one, on 15 January 2027.
  @discardableResult
  public func lintel(_ arguments: String...) -> Outcome { lintel(arguments) }

  public func lintel(_ arguments: [String], in folder: String = "") -> Outcome {
    let output = Mutex("")
    let errors = Mutex("")
    let console = Console(
      workingDirectory: Path.join(path, folder),
      today: Day(year: 2027, month: 1, day: 15),
      isColored: false,
      print: { text in output.withLock { $0 += text } },
      log: { text in errors.withLock { $0 += text + "\n" } }
    )
    let status = Lintel.run(arguments, console: console)
    return Outcome(
      status: status.rawValue,
      output: output.withLock { $0 },
      errors: errors.withLock { $0 })
  }

  /// The findings of `lintel check`. It throws if the check could not be done.
  public func findings(_ options: String...) throws -> [Reported] {
    try lintel(["check", "--format", "json"] + options).findings()
  }
}

extension Outcome {
  public func findings() throws -> [Reported] {
    struct Report: Decodable { let findings: [Reported] }
    guard status != 2 else { throw self }
    return try decoded(as: Report.self).findings
  }

  public func decoded<Value: Decodable>(as type: Value.Type) throws -> Value {
    try JSONDecoder().decode(type, from: Data(output.utf8))
  }
}

extension Outcome {
  /// The file and the line of each error, such as `api.yaml:4`.
  public var errorPlaces: [String] {
    let reports = errors.split(separator: "\n").filter { $0.contains(": error: ") }
    return reports.map { $0.split(separator: ":").prefix(2).joined(separator: ":") }
  }
}
