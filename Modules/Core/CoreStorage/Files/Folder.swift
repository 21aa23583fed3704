import CoreDiagnostics
import Foundation
import ServiceErrors

/// A folder of files that only their owner may read. Each write is whole and durable, or does not happen.
public struct Folder: Sendable {
  public let path: String

  public init(_ path: String) {
    self.path = path
  }

  /// The path of a file in the folder.
  public subscript(name: String) -> String { path + "/" + name }

  public func has(_ name: String) -> Bool {
    access(self[name], F_OK) == 0
  }

  /// The names of its files. A folder that does not exist has none.
  public func list() throws(ServiceError) -> [String] {
    do {
      return try FileManager.default.contentsOfDirectory(atPath: path)
    } catch CocoaError.fileReadNoSuchFile {
      return []
    } catch {
      throw .storageUnavailable
    }
  }

  public func create() throws(ServiceError) {
    do {
      try FileManager.default.createDirectory(
        atPath: path,
        withIntermediateDirectories: true,
        attributes: [.posixPermissions: 0o700]
      )
    } catch {
      throw .fromErrno
    }
  }

  /// Closes a file to other users. One that was copied or restored may be open to them.
  public func makePrivate(_ name: String) {
    FilePrivacy.restrict(self[name])
    FilePrivacy.restrict(self[Self.temporaryName(for: name)])
  }

  /// Nil only if there is no such file. It also makes the file private.
  public func read(_ name: String) throws(ServiceError) -> Data? {
    makePrivate(name)
    let descriptor = open(self[name], O_RDONLY | O_CLOEXEC)
    if descriptor < 0, errno == ENOENT { return nil }
    guard descriptor >= 0 else { throw .storageUnavailable }
    do {
      return try FileHandle(fileDescriptor: descriptor, closeOnDealloc: true).readToEnd() ?? Data()
    } catch {
      throw .storageUnavailable
    }
  }

  /// Writes a temporary file and renames it, so a crash leaves the old contents or the new.
  /// - Parameter log: Is told if the new contents are in place but may not survive a loss of power.
  ///   That does not throw, since a caller that catches an error takes the old contents to be in force.
  public func write(_ data: Data, to name: String, log: Log = .disabled) throws(ServiceError) {
    let temporary = self[Self.temporaryName(for: name)]
    defer { unlink(temporary) }
    FilePrivacy.restrict(temporary)
    let descriptor = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw .fromErrno }
    try Self.writeAndClose(descriptor, data: data)
    guard rename(temporary, self[name]) == 0 else { throw .fromErrno }
    do {
      try synchronizeEntries()
    } catch {
      log.recordFailure(of: "folder.sync", error)
    }
  }

  /// Also removes the temporary file that a crash during a write may have left. It succeeds if there is no such file.
  public func remove(_ name: String) throws(ServiceError) {
    for file in [Self.temporaryName(for: name), name] {
      guard unlink(self[file]) == 0 || errno == ENOENT else { throw .fromErrno }
    }
  }

  /// It succeeds if there is no such file.
  public func move(_ name: String, to other: String) throws(ServiceError) {
    guard rename(self[name], self[other]) == 0 || errno == ENOENT else { throw .fromErrno }
  }

  private static func temporaryName(for name: String) -> String { name + ".new" }

  private static func writeAndClose(_ descriptor: Int32, data: Data) throws(ServiceError) {
    defer { close(descriptor) }
    do {
      try FileHandle(fileDescriptor: descriptor).write(contentsOf: data)
    } catch {
      throw .fromErrno
    }
    guard synchronize(descriptor) else { throw .fromErrno }
  }

  /// Makes a rename durable.
  private func synchronizeEntries() throws(ServiceError) {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw .fromErrno }
    defer { close(descriptor) }
    // Some file systems cannot synchronize a folder at all.
    guard Self.synchronize(descriptor) || errno == EINVAL || errno == ENOTSUP else { throw .fromErrno }
  }

  /// On Apple's systems `fsync` leaves the data in the drive's cache, and only `F_FULLFSYNC` survives a loss of power.
  static func synchronize(_ descriptor: Int32) -> Bool {
    #if canImport(Darwin)
      // A file system that lacks it, such as a network share, gets the next best.
      if fcntl(descriptor, F_FULLFSYNC) == 0 { return true }
    #endif
    return fsync(descriptor) == 0
  }
}
