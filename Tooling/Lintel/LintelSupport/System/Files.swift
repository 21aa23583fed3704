#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Reading the disk. It calls the C library because loading Foundation takes as long as checking a small repository.
package enum Files {
  package enum Kind: Sendable {
    case file, folder, link, other
  }

  package struct Entry: Sendable {
    package let name: String
    package let kind: Kind

    package init(name: String, kind: Kind) {
      self.name = name
      self.kind = kind
    }
  }

  /// What is at the path, or nil when nothing is.
  package static func kind(at path: String, followingLinks: Bool = true) -> Kind? {
    var status = stat()
    guard (followingLinks ? stat(path, &status) : lstat(path, &status)) == 0 else { return nil }
    switch status.st_mode & S_IFMT {
    case S_IFREG: return .file
    case S_IFDIR: return .folder
    case S_IFLNK: return .link
    default: return .other
    }
  }

  /// The size of a file and the second in which it last changed, as text. Nil when there is no such file.
  package static func stamp(of path: String) -> String? {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    #if canImport(Darwin)
      return "\(status.st_size) \(status.st_mtimespec.tv_sec)"
    #else
      return "\(status.st_size) \(status.st_mtim.tv_sec)"
    #endif
  }

  /// Whether the name is taken, even by a link that leads nowhere.
  package static func exists(_ path: String) -> Bool { kind(at: path, followingLinks: false) != nil }

  /// The absolute path with every link followed, or nil when it leads nowhere.
  package static func realPath(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// The whole of a regular file.
  ///
  /// - Parameter spare: Capacity to leave free, so that the caller can append without a copy.
  package static func read(
    _ path: String, shownAs shown: String? = nil, limit: Int = Limits.documentBytes, spare: Int = 0
  ) throws -> [UInt8] {
    let shown = shown ?? path
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure(to: "read", shown) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure(to: "read", shown) }
    guard status.st_mode & S_IFMT == S_IFREG else {
      throw Failure("cannot read \(shown): it is not a regular file", remedy: "Remove it, or list it under 'exclude'.")
    }
    let size = Int(status.st_size)
    guard size <= limit else {
      throw Failure(
        "\(shown) has \(size) bytes, over the limit of \(limit >> 20) MiB",
        remedy: "Make it smaller. A generated source file can be listed under 'exclude' instead.")
    }
    return try [UInt8](unsafeUninitializedCapacity: size + spare) { buffer, filled in
      while filled < size {
        let count = pread(descriptor, buffer.baseAddress.map { $0 + filled }, size - filled, off_t(filled))
        if count == 0 { break }
        if count < 0, errno != EINTR { throw failure(to: "read", shown) }
        filled += max(count, 0)
      }
    }
  }

  /// What a folder holds, in no particular order.
  package static func entries(of path: String, shownAs shown: String? = nil) throws -> [Entry] {
    guard let folder = opendir(path) else { throw failure(to: "list", shown ?? path) }
    defer { closedir(folder) }
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    var entries: [Entry] = []
    while true {
      errno = 0
      guard let entry = readdir(folder) else { break }
      let name = String(cString: UnsafeRawPointer(entry).advanced(by: nameOffset).assumingMemoryBound(to: CChar.self))
      let kind: Kind? =
        switch Int(entry.pointee.d_type) {
        case Int(DT_REG): .file
        case Int(DT_DIR): .folder
        default: kind(at: Path.join(path, name), followingLinks: false)
        }
      if kind == .folder, name == "." || name == ".." { continue }
      entries.append(Entry(name: name, kind: kind ?? .other))
    }
    guard errno == 0 else { throw failure(to: "list", shown ?? path) }
    return entries
  }

  /// Everything below a folder that is not itself a folder, relative to it and sorted. Links are not followed.
  package static func contents(of folder: String) throws -> [String] {
    try entries(of: folder).sorted(on: \.name).flatMap { entry in
      guard entry.kind == .folder else { return [entry.name] }
      return try contents(of: Path.join(folder, entry.name)).map { Path.join(entry.name, $0) }
    }
  }

  /// The failure of the C call just made.
  static func failure(to verb: String, _ path: String) -> Failure {
    let code = errno
    let remedy =
      switch code {
      case EACCES, EPERM, EROFS: "Give this user permission to \(verb) it."
      case ENOSPC, EDQUOT: "Free some disk space and try again."
      case ENOENT, ELOOP: "Check the path. If it is a link that leads nowhere, mend or remove it."
      default: "Check the path and the disk, then try again."
      }
    return Failure("cannot \(verb) \(path): \(String(cString: strerror(code)))", remedy: remedy)
  }
}
