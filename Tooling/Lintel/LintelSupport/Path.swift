/// Paths as text. Nothing here touches the disk. The root of a repository is the empty path.
package enum Path {
  private static let slash: UInt8 = UInt8(ascii: "/")

  /// `child` below `folder`, or `child` itself when it is absolute.
  package static func join(_ folder: String, _ child: String) -> String {
    if folder.isEmpty || isAbsolute(child) { return child }
    if child.isEmpty { return folder }
    return folder.utf8.last == slash ? folder + child : folder + "/" + child
  }

  package static func isAbsolute(_ path: String) -> Bool { path.utf8.first == slash }

  package static func parent(of path: String) -> String {
    guard let last = path.utf8.lastIndex(of: slash) else { return "" }
    return last == path.startIndex ? "/" : String(decoding: path.utf8[..<last], as: UTF8.self)
  }

  package static func name(of path: String) -> String {
    guard let last = path.utf8.lastIndex(of: slash) else { return path }
    return String(decoding: path.utf8[last...].dropFirst(), as: UTF8.self)
  }

  package static func components(of path: String) -> [String] {
    path.utf8.split(separator: slash).map { String(Substring($0)) }
  }

  /// The path and each folder above it, deepest first, ending with the root.
  package static func lineage(of path: String) -> some Sequence<String> {
    sequence(first: path) { $0.isEmpty || $0 == "/" ? nil : parent(of: $0) }
  }

  /// The path without `.`, `..` and spare slashes, or nil when it climbs above its start.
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
    guard path.utf8.starts(with: folder.utf8) else { return nil }
    let rest = path.utf8.dropFirst(folder.utf8.count)
    guard rest.isEmpty || rest.first == slash || folder == "/" else { return nil }
    return String(decoding: rest.drop { $0 == slash }, as: UTF8.self)
  }

  package static func isInside(_ path: String, _ folder: String) -> Bool { relative(path, to: folder) != nil }

  /// The path as people write it, where the root is a dot.
  package static func display(_ path: String) -> String { path.isEmpty ? "." : path }

  private static func isPlain(_ path: String) -> Bool {
    var previous = slash
    for byte in path.utf8 {
      if previous == slash, byte == slash || byte == UInt8(ascii: ".") { return false }
      previous = byte
    }
    return previous != slash
  }
}
