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

  /// Gives a file new content. It stays the same file, with its owner, mode, hard links and extended attributes.
  ///
  /// - Parameter check: Runs when the file is open, just before the write. If it throws, nothing is written.
  static func overwrite(
    _ path: String,
    with bytes: [UInt8],
    after check: () throws -> Void = {}
  ) throws {
    let descriptor = try openForWriting(path)
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure(to: "write", path) }
    // One write covers all of the old content, so the file is valid even before it is cut to its size.
    let covering = padded(bytes, to: Int(status.st_size))
    try check()
    guard write(covering, to: descriptor),
      ftruncate(descriptor, off_t(bytes.count)) == 0,
      fsync(descriptor) == 0
    else { throw failure(to: "write", path) }
  }

  /// The bytes, with line breaks added until they have this size.
  static func padded(_ bytes: [UInt8], to size: Int) -> [UInt8] {
    bytes + repeatElement(UInt8(ascii: "\n"), count: max(size - bytes.count, 0))
  }

  /// Opens a file, even a read-only one if it is this user's.
  private static func openForWriting(_ path: String) throws -> Int32 {
    let flags = O_WRONLY | O_NONBLOCK | O_CLOEXEC
    var descriptor = open(path, flags)
    var status = stat()
    if descriptor < 0, errno == EACCES, stat(path, &status) == 0 {
      let mode = status.st_mode & 0o7777
      guard chmod(path, mode | S_IWUSR) == 0 else { throw failure(to: "write", path) }
      descriptor = open(path, flags)
      chmod(path, mode)
    }
    guard descriptor >= 0 else { throw failure(to: "write", path) }
    return descriptor
  }

  /// Gives a file a second name, and says whether it could. It never replaces a file.
  static func hardLink(_ path: String, at newPath: String) -> Bool {
    link(path, newPath) == 0
  }

  /// Whether two paths are names of one file.
  static func areSame(_ path: String, _ otherPath: String) -> Bool {
    var first = stat()
    var second = stat()
    guard lstat(path, &first) == 0, lstat(otherPath, &second) == 0 else { return false }
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino
  }

  /// Moves a file unless the destination is taken, and says whether it did.
  static func move(_ path: String, toFreePath destination: String) throws -> Bool {
    if hardLink(path, at: destination) {
      try delete(path)
      return true
    }
    guard !exists(destination) else { return false }
    // Some file systems have no hard links.
    try move(path, to: destination)
    return true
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
