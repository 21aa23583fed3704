import Foundation
import Localization
import Primitives
import ServiceErrors

/// Writes one JSON object a line.
public struct Log: Sendable {
  public enum Level: String, Sendable {
    case info, warning
  }

  /// The name of the app's log in its data directory.
  public static let fileName: String = "app.log"
  /// A log that keeps nothing.
  public static let disabled: Log = Log(time: SystemTime()) { _ in }
  private static let largestFile: off_t = 1 << 20

  private let time: any TimeSource
  private let write: @Sendable (Data) -> Void

  public init(time: any TimeSource, write: @escaping @Sendable (Data) -> Void) {
    self.time = time
    self.write = write
  }

  /// Appends to a file, which starts again when it is over 1 MB.
  public init(time: any TimeSource, path: String) {
    self.init(time: time) { line in Self.append(line, toFile: path) }
  }

  public func record(_ event: StaticString, _ level: Level = .info, _ fields: [String: any Loggable] = [:]) {
    var line = fields.mapValues(\.logText)
    line["at"] = time.now.iso8601
    line["event"] = event.description
    line["level"] = level.rawValue
    guard let json = try? JSON.encode(line) else { return }
    write(json + "\n".data)
  }

  /// Records a failure that the caller recovers from.
  /// `signInNeeded` is left out: it only says that the app has locked meanwhile.
  public func recordFailure(of event: StaticString, _ error: ServiceError) {
    guard error != .signInNeeded else { return }
    record(event, .warning, ["error": error])
  }

  /// A log that cannot be written stops nothing, and there is nowhere else to report it.
  private static func append(_ line: Data, toFile path: String) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { return }
    defer { close(descriptor) }
    if lseek(descriptor, 0, SEEK_END) > largestFile {
      _ = ftruncate(descriptor, 0)
    }
    _ = line.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
  }
}
