import CoreDiagnostics
import CorePlatform
import Foundation
import ServiceErrors

/// Keeps the vault in a file, on a system that has no key store.
public struct SecretFile: SecretStoring {
  private let folder: Folder
  private let name: String
  private let log: Log

  public init(_ name: String, in folder: Folder, log: Log = .disabled) {
    self.folder = folder
    self.name = name
    self.log = log
  }

  public func load() throws(ServiceError) -> Data? {
    try folder.read(name)
  }

  public func save(_ data: Data) throws(ServiceError) {
    try folder.write(data, to: name, log: log)
  }

  public func remove() throws(ServiceError) {
    try folder.remove(name)
  }
}
