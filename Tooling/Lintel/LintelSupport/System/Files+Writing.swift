#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension Files {
  /// Writes a file that must not exist yet.
  ///
  /// - Parameter flushing: Whether to wait until the disk has it, which matters before it replaces another file.
  package static func create(
    _ path: String,
    bytes: [UInt8],
    permissions: Int = 0o666,
    flushing: Bool = false
  ) throws {
    let flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC
    let descriptor = open(path, flags, mode_t(permissions))
    guard descriptor >= 0 else { throw failure(to: "write", path) }
    let isWritten = write(bytes, to: descriptor) && (!flushing || fsync(descriptor) == 0)
    guard close(descriptor) == 0, isWritten else {
      defer { unlink(path) }
      throw failure(to: "write", path)
    }
  }

  /// The permission bits of a file, or nil when there is none.
  package static func permissions(of path: String) -> Int? {
    var status = stat()
    return stat(path, &status) == 0 ? Int(status.st_mode & 0o777) : nil
  }

  /// Creates a folder and any above it that are missing. Returns those it created, outermost first.
  @discardableResult
  package static func createFolders(_ path: String) throws -> [String] {
    let ancestors = Path.ancestors(of: path)
    let innermostFirst = ancestors.prefix { !$0.isEmpty && kind(at: $0) != .folder }
    let missing = Array(innermostFirst.reversed())
    for folder in missing {
      guard mkdir(folder, 0o777) == 0 else { throw failure(to: "create", folder) }
    }
    return missing
  }

  package static func move(_ path: String, to destination: String) throws {
    guard rename(path, destination) == 0 else { throw failure(to: "move", path) }
  }

  /// Removes a file, a link, or a folder with all that it holds.
  package static func delete(_ path: String) throws {
    if kind(at: path, followingLinks: false) == .folder {
      for entry in try entries(of: path) { try delete(Path.join(path, entry.name)) }
    }
    guard remove(path) == 0 else { throw failure(to: "remove", path) }
  }

  /// Removes what is at the path, if anything is.
  package static func deleteIfPresent(_ path: String) throws {
    if exists(path) { try delete(path) }
  }

  /// Removes a folder that holds nothing, and says whether it did.
  @discardableResult
  package static func deleteIfEmpty(_ folder: String) -> Bool {
    rmdir(folder) == 0
  }

  /// Runs `body` with a new, private folder, which is removed afterwards.
  package static func withTemporaryFolder<Output>(_ body: (String) throws -> Output) throws -> Output {
    let pattern = Path.join(Host.variable("TMPDIR") ?? "/tmp", "lintel-XXXXXX")
    var name = Array(pattern.utf8CString)
    let folder = name.withUnsafeMutableBufferPointer {
      $0.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
    }
    guard let folder else { throw failure(to: "create", pattern) }
    defer {
      do { try delete(folder) } catch {
        Host.log("lintel: warning: the scratch folder \(folder.printable) was not removed")
      }
    }
    return try body(realPath(folder) ?? folder)
  }

  /// Whether every byte was written.
  static func write(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { systemWrite(descriptor, $0) }
      if count < 0, errno != EINTR, errno != EAGAIN { return false }
      rest = rest.dropFirst(max(count, 0))
    }
    return true
  }
}

private func systemWrite(
  _ descriptor: Int32,
  _ bytes: UnsafeRawBufferPointer
) -> Int {
  write(descriptor, bytes.baseAddress, bytes.count)
}
