import Foundation
import Operations
import ServiceErrors

/// Writes to a file that has no name, which the system frees if the process dies. The document gets its name once it
/// is whole.
final class FileExport: ExportWriting {
  private static let maximumCopies: Int = 9999
  private static let copyBlockSize: Int = 1 << 20

  private let name: String
  private let folder: Folder
  private let notes: ExportNotes?
  private let handle: FileHandle

  init(_ name: String, in folder: Folder, notes: ExportNotes?, mayLink: Bool) throws(ServiceError) {
    self.notes = notes
    self.name = name
    self.folder = folder
    if mayLink, let linkable = Self.openLinkableFile(in: folder) {
      handle = linkable
    } else {
      // Its name is removed while it is still empty.
      handle = try PartialFile(in: folder).handle
    }
  }

  func append(_ part: Data) throws(ServiceError) {
    do {
      try handle.write(contentsOf: part)
    } catch {
      throw .fromErrno
    }
  }

  func finish() throws(ServiceError) -> String {
    guard Folder.synchronize(handle.fileDescriptor) else { throw .fromErrno }
    let source = "/proc/self/fd/\(handle.fileDescriptor)"
    do {
      return try claimFreePath { path in
        linkat(AT_FDCWD, source, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0
      }
    } catch {
      return try copyIntoPlace()
    }
  }

  /// For a file system that cannot link the file, such as FAT or NFS.
  private func copyIntoPlace() throws(ServiceError) -> String {
    let note = try notes?.add(folder)
    defer {
      if let note { notes?.remove(note) }
    }
    let copy = try PartialFile(in: folder)
    defer { withExtendedLifetime(copy) {} }
    do {
      try handle.seek(toOffset: 0)
      while let block = try handle.read(upToCount: Self.copyBlockSize), !block.isEmpty {
        try copy.handle.write(contentsOf: block)
      }
    } catch {
      throw .fromErrno
    }
    guard Folder.synchronize(copy.handle.fileDescriptor) else { throw .fromErrno }

    // An empty file takes the name first, since a rename would overwrite one that is there.
    let path = try claimFreePath { path in
      let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
      return descriptor >= 0 && close(descriptor) == 0
    }
    guard rename(copy.path, path) == 0 else {
      let error = ServiceError.fromErrno
      unlink(path)
      throw error
    }
    return path
  }

  /// Tries the name, and then the name with each number.
  /// - Parameter create: Makes a file, or fails with `errno` set.
  private func claimFreePath(_ create: (String) -> Bool) throws(ServiceError) -> String {
    let stem = name.prefix { $0 != "." }
    let suffix = name.dropFirst(stem.count)
    for copy in 1...Self.maximumCopies {
      let path = folder[copy == 1 ? name : "\(stem)-\(copy)\(suffix)"]
      if create(path) { return path }
      guard errno == EEXIST else { throw .fromErrno }
    }
    throw .storageUnavailable
  }

  /// Nil where the system or the file system lacks `O_TMPFILE`.
  private static func openLinkableFile(in folder: Folder) -> FileHandle? {
    #if os(Linux)
      // Swift does not import O_TMPFILE.
      let unnamed: Int32 = 0o20000000 | O_DIRECTORY
      let descriptor = open(folder.path, unnamed | O_RDWR | O_CLOEXEC, 0o600)
      guard descriptor >= 0 else { return nil }
      return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    #else
      return nil
    #endif
  }
}
