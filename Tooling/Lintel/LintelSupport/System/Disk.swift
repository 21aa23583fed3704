#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Reads the disk, ignoring any overlay. It calls the C library directly, since it runs for every file of a repository.
enum Disk {
  static func kind(at path: String, followingLinks: Bool) -> Files.Kind? {
    var status = stat()
    let result = followingLinks ? stat(path, &status) : lstat(path, &status)
    guard result == 0 else { return nil }
    switch status.st_mode & S_IFMT {
    case S_IFREG: return .file
    case S_IFDIR: return .folder
    case S_IFLNK: return .link
    default: return .other
    }
  }

  /// What all the names of one file have in common.
  struct Identity: Hashable {
    let device: dev_t
    let inode: ino_t
  }

  /// Nil unless the file has more than one name.
  static func identity(ofHardLinked path: String) -> Identity? {
    var status = stat()
    guard stat(path, &status) == 0, status.st_nlink > 1 else { return nil }
    return Identity(device: status.st_dev, inode: status.st_ino)
  }

  static func realPath(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  static func read(
    _ path: String,
    shownAs shown: String,
    limit: Int,
    spare: Int
  ) throws -> [UInt8] {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { throw Files.failure(to: "read", shown) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw Files.failure(to: "read", shown) }
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw Failure(
        "cannot read \(shown): it is not a regular file",
        remedy: "Remove it, or list it under 'exclude'.")
    }
    let size = Int(status.st_size)
    try Files.require(size, of: shown, within: limit)
    return try [UInt8](unsafeUninitializedCapacity: size + spare) { buffer, filled in
      while filled < size {
        let destination = buffer.baseAddress.map { $0 + filled }
        let count = pread(descriptor, destination, size - filled, off_t(filled))
        if count == 0 { break }
        if count < 0, errno != EINTR { throw Files.failure(to: "read", shown) }
        filled += max(count, 0)
      }
    }
  }

  static func entries(
    of path: String,
    shownAs shown: String
  ) throws -> [Files.Entry] {
    guard let folder = opendir(path) else { throw Files.failure(to: "list", shown) }
    defer { closedir(folder) }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    var entries: [Files.Entry] = []
    while true {
      errno = 0
      guard let entry = readdir(folder) else { break }
      let nameStart = UnsafeRawPointer(entry).advanced(by: nameOffset)
      let name = String(cString: nameStart.assumingMemoryBound(to: CChar.self))
      let kind: Files.Kind? =
        switch Int(entry.pointee.d_type) {
        case Int(DT_REG): .file
        case Int(DT_DIR): .folder
        default: kind(at: Path.join(path, name), followingLinks: false)
        }
      if kind == .folder, name == "." || name == ".." { continue }
      entries.append(Files.Entry(name: name, kind: kind ?? .other))
    }
    guard errno == 0 else { throw Files.failure(to: "list", shown) }
    return entries
  }
}
