/// Paths as text. Nothing here touches the disk. The root of a repository is the empty path.
package enum Path {
  private static let slash: UInt8 = UInt8(ascii: "/")

  /// `child` below `folder`, or `child` itself when it is absolute.
  package static func join(_ folder: String, _ child: String) -> String {
    if folder.isEmpty || isAbsolute(child) { return child }
    if child.isEmpty { return folder }
    if folder.utf8.last == slash { return folder + child }
    // Paths are joined for every file of a repository, so the bytes are copied straight into the result.
    let length = folder.utf8.count + 1 + child.utf8.count
    return String(unsafeUninitializedCapacity: length) { buffer in
      let slashIndex = buffer.initialize(fromContentsOf: folder.utf8)
      buffer.initializeElement(at: slashIndex, to: slash)
      return buffer[(slashIndex + 1)...].initialize(fromContentsOf: child.utf8)
    }
  }

  package static func isAbsolute(_ path: String) -> Bool {
    path.utf8.first == slash
  }

  package static func parent(of path: String) -> String {
    var path = path
    return path.withUTF8 { bytes in
      guard let last = bytes.lastIndex(of: slash) else { return "" }
      return last == 0 ? "/" : String(decoding: bytes[..<last], as: UTF8.self)
    }
  }

  package static func name(of path: String) -> String {
    var copy = path
    return copy.withUTF8 { bytes in
      guard let last = bytes.lastIndex(of: slash) else { return path }
      return String(decoding: bytes[(last + 1)...], as: UTF8.self)
    }
  }

  package static func components(of path: String) -> [String] {
    path.utf8.split(separator: slash).map { String(Substring($0)) }
  }

  /// The path and each folder above it, deepest first, ending with the root.
  package static func ancestors(of path: String) -> some Sequence<String> {
    sequence(first: path) { $0.isEmpty || $0 == "/" ? nil : parent(of: $0) }
  }

  /// The path without `.`, `..` and extra slashes, or nil when `..` leads above its start.
  package static func normalized(_ path: String) -> String? {
    if isPlain(path) { return path }
    var kept: [String] = []
    for component in components(of: path) where component != "." {
      if component != ".." {
        kept.append(component)
      } else if kept.popLast() == nil {
        return nil
      }
    }
    return (isAbsolute(path) ? "/" : "") + kept.joined(separator: "/")
  }

  /// What is left of `path` below `folder`, or nil when it is neither that folder nor inside it.
  package static func relative(_ path: String, to folder: String) -> String? {
    if folder.isEmpty { return path }
    var pathBytes = path.utf8.makeIterator()
    for expected in folder.utf8 {
      guard let byte = pathBytes.next() else { return nil }
      if byte == expected { continue }
      // Two spellings of one name first differ at a byte that is not ASCII.
      return (byte | expected) < 0x80 ? nil : relativeByNames(path, to: folder)
    }
    let rest = path.utf8.dropFirst(folder.utf8.count)
    guard rest.isEmpty || rest.first == slash || folder == "/" else { return nil }
    return String(decoding: rest.drop { $0 == slash }, as: UTF8.self)
  }

  /// Compares names as strings, to which an accent is the same whether or not it is stored apart from its letter.
  private static func relativeByNames(_ path: String, to folder: String) -> String? {
    let names = components(of: path)
    let folderNames = components(of: folder)
    guard isAbsolute(path) == isAbsolute(folder) else { return nil }
    guard names.starts(with: folderNames) else { return nil }
    return names.dropFirst(folderNames.count).joined(separator: "/")
  }

  /// The path relative to a folder, with `..` where it is not inside that folder.
  package static func relativePath(
    from folder: String,
    to path: String
  ) -> String {
    let common = commonFolder(of: [folder, path])
    let levelsUp = components(of: relative(folder, to: common) ?? "")
    let upward = levelsUp.map { _ in ".." }.joined(separator: "/")
    return join(upward, relative(path, to: common) ?? path)
  }

  /// The deepest folder that is, or holds, each of these folders.
  package static func commonFolder(of folders: some Sequence<String>) -> String {
    var common: String?
    for folder in folders where folder != common {
      common = ancestors(of: common ?? folder).first { isInside(folder, $0) } ?? ""
    }
    return common ?? ""
  }

  /// What follows the last dot of the name. It is empty if the name has no dot.
  package static func fileExtension(of path: String) -> String {
    let ending = path.utf8.lastIndex { $0 == slash || $0 == UInt8(ascii: ".") }
    guard let ending, path.utf8[ending] != slash else { return "" }
    return String(decoding: path.utf8[ending...].dropFirst(), as: UTF8.self)
  }

  /// The name without its last dot and what follows that.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    guard let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")) else { return name }
    return String(name[..<dot])
  }

  package static func isInside(_ path: String, _ folder: String) -> Bool {
    relative(path, to: folder) != nil
  }

  /// The path as people write it, where the root is a dot.
  package static func display(_ path: String) -> String {
    path.isEmpty ? "." : path
  }

  /// A quick test that most paths pass. If it does, there is nothing to normalize.
  private static func isPlain(_ path: String) -> Bool {
    var previous = slash
    for byte in path.utf8.dropFirst(isAbsolute(path) ? 1 : 0) {
      let isSlashOrDot = byte == slash || byte == UInt8(ascii: ".")
      if previous == slash, isSlashOrDot { return false }
      previous = byte
    }
    return previous != slash
  }
}
