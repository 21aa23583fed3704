#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// Reading files: those on the disk, or those that a `FileOverlay` puts in their place.
package enum Files {
  package enum Kind: Sendable {
    case file, folder, link, other
  }

  package struct Entry: Equatable, Sendable {
    package let name: String
    package let kind: Kind

    package init(name: String, kind: Kind) {
      self.name = name
      self.kind = kind
    }
  }

  /// What is at the path, or nil when nothing is.
  package static func kind(
    at path: String,
    followingLinks: Bool = true
  ) -> Kind? {
    let overlay = FileOverlay.current
    let path = overlay?.resolve(path, followingLastLink: followingLinks) ?? path
    guard let item = overlay?.item(at: path) else {
      let kind = Disk.kind(at: path, followingLinks: followingLinks)
      if kind == nil { overlay?.log?.record(.absent, at: path) }
      return kind
    }
    // A link that is left after following links is part of a loop.
    return followingLinks && item.kind == .link ? nil : item.kind
  }

  /// Whether the name is taken, even by a link that leads nowhere.
  package static func exists(_ path: String) -> Bool {
    kind(at: path, followingLinks: false) != nil
  }

  /// The absolute path with every link followed, or nil when it leads nowhere.
  package static func realPath(_ path: String) -> String? {
    guard let overlay = FileOverlay.current else { return Disk.realPath(path) }
    let path = overlay.resolve(path)
    guard overlay.item(at: path) != nil else { return Disk.realPath(path) }
    return kind(at: path) == nil ? nil : path
  }

  /// The whole of a regular file.
  ///
  /// - Parameter spare: Capacity to leave free, so that the caller can append without a copy.
  package static func read(
    _ path: String,
    shownAs shown: String? = nil,
    limit: Int = Limits.documentBytes,
    spare: Int = 0
  ) throws -> [UInt8] {
    let shown = shown ?? path
    let overlay = FileOverlay.current
    let path = overlay?.resolve(path) ?? path
    guard let item = overlay?.item(at: path) else {
      let bytes = try Disk.read(path, shownAs: shown, limit: limit, spare: spare)
      overlay?.log?.record(FileState(bytes: bytes), at: path)
      return bytes
    }
    guard case .file(let content) = item else {
      throw failure(to: "read", shown, code: ENOENT)
    }
    let bytes = try content()
    try require(bytes.count, of: shown, within: limit)
    return bytes
  }

  /// What a folder holds, in no particular order.
  package static func entries(
    of path: String,
    shownAs shown: String? = nil
  ) throws -> [Entry] {
    let shown = shown ?? path
    guard let overlay = FileOverlay.current else {
      return try Disk.entries(of: path, shownAs: shown)
    }
    let path = overlay.resolve(path)
    let item = overlay.item(at: path)
    guard item == nil || item?.kind == .folder else {
      throw failure(to: "list", shown, code: ENOENT)
    }
    let isOnDisk = item == nil || Disk.kind(at: path, followingLinks: false) == .folder
    let onDisk = isOnDisk ? try Disk.entries(of: path, shownAs: shown) : []
    overlay.log?.record(FileState(entries: onDisk), at: path)
    return overlay.entries(of: path, over: onDisk)
  }

  /// Everything below a folder that is not itself a folder, relative to it and sorted. Links are not followed.
  package static func contents(of folder: String) throws -> [String] {
    try entries(of: folder).sorted(on: \.name).flatMap { entry in
      guard entry.kind == .folder else { return [entry.name] }
      let inner = try contents(of: Path.join(folder, entry.name))
      return inner.map { Path.join(entry.name, $0) }
    }
  }

  static func require(_ size: Int, of path: String, within limit: Int) throws {
    guard size > limit else { return }
    throw Failure(
      "\(path) has \(size) bytes, over the limit of \(limit >> 20) MiB",
      remedy: "Make it smaller. A generated source file can be listed under 'exclude' instead.")
  }

  /// The failure of the C call just made.
  static func failure(
    to verb: String,
    _ path: String,
    code: Int32 = errno
  ) -> Failure {
    let remedy =
      switch code {
      case EACCES, EPERM, EROFS: "Give this user permission to \(verb) it."
      case ENOSPC, EDQUOT: "Free some disk space and try again."
      case ENOENT, ELOOP: "Check the path. If it is a link that leads nowhere, fix or remove it."
      default: "Check the path and the disk, then try again."
      }
    let reason = String(cString: strerror(code))
    return Failure("cannot \(verb) \(path): \(reason)", remedy: remedy)
  }
}
