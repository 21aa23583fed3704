import Foundation
import SharedKernel

/// Writes one JSON object a line.
public struct Log: Sendable {
  public enum Level: String, Sendable {
    case info, warning
  }

  private let time: any TimeSource
  private let write: @Sendable (Data) -> Void

  public init(time: any TimeSource, write: @escaping @Sendable (Data) -> Void) {
    self.time = time
    self.write = write
  }

  /// Appends to a file, which starts again when it is over 1 MB. A log that cannot be written stops nothing.
  public init(time: any TimeSource, path: String) {
    self.init(time: time) { line in
      let descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o600)
      guard descriptor >= 0 else { return }
      if lseek(descriptor, 0, SEEK_END) > 1 << 20 { _ = ftruncate(descriptor, 0) }
      try? FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).write(contentsOf: line)
    }
  }

  public func record(_ event: StaticString, _ level: Level = .info, _ fields: [String: any Loggable] = [:]) {
    let frame = ["at": time.now.iso8601, "event": event.description, "level": level.rawValue]
    write(JSON.encode(frame.merging(fields.mapValues(\.logText)) { own, _ in own }) + [0x0A])
  }
}
