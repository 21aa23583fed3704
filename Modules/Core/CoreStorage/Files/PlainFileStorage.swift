import CoreBackend
import CoreDiagnostics

/// Keeps each of the features' values in a `PlainFile`.
public struct PlainFileStorage: ValueStorage {
  private let folder: Folder
  private let log: Log

  public init(folder: Folder, log: Log) {
    self.folder = folder
    self.log = log
  }

  @MainActor
  public func storedValue<Value: Codable>(named name: String) -> any StoredValue<Value> {
    PlainFile<Value>(name, in: folder, log: log)
  }
}
