import CoreBackend
import CoreDiagnostics
import Observation
import Primitives
import Queries
import ServiceErrors

/// A small value in a JSON file. It is needed before unlocking and is not encrypted, so it must hold nothing personal.
@MainActor @Observable
public final class PlainFile<Value: Codable>: StoredValue {
  private struct Contents: Codable {
    var version: Int = 1
    let value: Value
  }

  public let changed: Signal = Signal()
  private let folder: Folder
  private let name: String
  private let log: Log
  /// Observers track this, since filling `cachedValue` on the first read is not a change.
  private var revision: Int = 0
  @ObservationIgnored private var cachedValue: Value?
  @ObservationIgnored private var isLoaded: Bool = false

  public init(_ name: String, in folder: Folder, log: Log) {
    self.folder = folder
    self.name = name
    self.log = log
  }

  /// Nil if there is no file. One that cannot be read is logged and also gives nil, since its value can be made again.
  public var value: Value? {
    _ = revision
    if !isLoaded {
      cachedValue = load()
      isLoaded = true
    }
    return cachedValue
  }

  public var query: LiveQuery<Value?> {
    LiveQuery(signals: [changed]) { [self] in Cached(value) }
  }

  /// Saving nil removes the file.
  public func save(_ value: Value?) throws(ServiceError) {
    if let value {
      guard let data = try? JSON.encode(Contents(value: value)) else { throw .storageUnavailable }
      try folder.write(data, to: name, log: log)
    } else {
      try folder.remove(name)
    }
    cachedValue = value
    isLoaded = true
    revision += 1
    changed.send()
  }

  /// Reads the file, for a value that cannot be made again. Nil only if there is no file.
  public func read() throws(ServiceError) -> Value? {
    guard let data = try folder.read(name) else { return nil }
    return try withStorageErrors { try JSON.decode(Contents.self, from: data).value }
  }

  private func load() -> Value? {
    do throws(ServiceError) {
      return try read()
    } catch {
      log.record("file.read", .warning, ["file": PublicText(name), "error": error])
      return nil
    }
  }
}
