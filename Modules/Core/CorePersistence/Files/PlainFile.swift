import Observation
import SharedKernel

/// A small value that is needed before unlocking, and so is not sealed. It must hold nothing personal.
@MainActor @Observable
public final class PlainFile<Value: Codable> {
  private struct Contents: Codable {
    var version: Int = 1
    let value: Value
  }

  public let changed: Signal = Signal()
  private let folder: Folder
  private let name: String
  private var revision: Int = 0
  @ObservationIgnored private var loaded: Value??

  public init(_ name: String, in folder: Folder) {
    self.folder = folder
    self.name = name
  }

  /// Nil if there is none, or none that can be read: all that these files hold can be had again.
  public var value: Value? {
    _ = revision
    if let loaded { return loaded }
    let value = (try? folder.read(name)).flatMap { try? JSON.decode(Contents.self, from: $0).value }
    loaded = .some(value)
    return value
  }

  /// Nil removes the file.
  public func save(_ value: Value?) throws(ServiceError) {
    if let value { try folder.write(JSON.encode(Contents(value: value)), to: name) } else { try folder.remove(name) }
    loaded = .some(value)
    revision += 1
    changed.send()
  }

  public var query: LiveQuery<Value?> { LiveQuery(signals: [changed]) { [self] in Cached(value) } }
}
