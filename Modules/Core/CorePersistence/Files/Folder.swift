import CoreSecurity
import Foundation
import SharedKernel

/// A folder of files that only their owner may read. Each write is whole and durable, or does not happen.
public struct Folder: Sendable {
  public let path: String

  public init(_ path: String) { self.path = path }

  public subscript(name: String) -> String { path + "/" + name }

  public func has(_ name: String) -> Bool { access(self[name], F_OK) == 0 }
  public var names: [String] { (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] }

  public func create() throws(ServiceError) {
    do {
      try FileManager.default.createDirectory(
        atPath: path, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    } catch { throw Self.lastFailure }
  }

  /// Nil only if there is no such file.
  public func read(_ name: String) throws(ServiceError) -> Data? {
    let descriptor = open(self[name], O_RDONLY | O_CLOEXEC)
    if descriptor < 0, errno == ENOENT { return nil }
    guard descriptor >= 0,
      let data = try? FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).readToEnd() ?? Data()
    else { throw .storageUnavailable }
    return data
  }

  public func write(_ data: Data, to name: String) throws(ServiceError) {
    let draft = self[name + ".new"]
    defer { unlink(draft) }
    try Self.fill(open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o600), with: data)
    guard rename(draft, self[name]) == 0 else { throw Self.lastFailure }
    let folder = open(path, O_RDONLY | O_CLOEXEC)
    fsync(folder)
    close(folder)
  }

  /// Returns false, and leaves the file alone, if there is one of that name.
  func writeNew(_ data: Data, to name: String) throws(ServiceError) -> Bool {
    let descriptor = open(self[name], O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    if descriptor < 0, errno == EEXIST { return false }
    do { try Self.fill(descriptor, with: data) } catch {
      if descriptor >= 0 { unlink(self[name]) }
      throw error
    }
    return true
  }

  public func remove(_ name: String) throws(ServiceError) {
    guard unlink(self[name]) == 0 || errno == ENOENT else { throw Self.lastFailure }
  }

  public func move(_ name: String, to other: String) throws(ServiceError) {
    guard rename(self[name], self[other]) == 0 || errno == ENOENT else { throw Self.lastFailure }
  }

  static var lastFailure: ServiceError { [ENOSPC, EDQUOT, EFBIG].contains(errno) ? .storageFull : .storageUnavailable }

  private static func fill(_ descriptor: Int32, with data: Data) throws(ServiceError) {
    guard descriptor >= 0 else { throw lastFailure }
    defer { close(descriptor) }
    guard (try? FileHandle(fileDescriptor: descriptor).write(contentsOf: data)) != nil, fsync(descriptor) == 0 else {
      throw lastFailure
    }
  }
}

/// The vault's place on Linux.
public struct SecretFile: SecretStoring {
  private let folder: Folder
  private let name: String

  public init(_ name: String, in folder: Folder) {
    self.folder = folder
    self.name = name
  }

  public func load() throws(ServiceError) -> Data? { try folder.read(name) }
  public func save(_ data: Data) throws(ServiceError) { try folder.write(data, to: name) }
}
