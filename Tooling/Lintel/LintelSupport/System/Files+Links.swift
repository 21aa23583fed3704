#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

extension Files {
  /// As many links as the kernel follows in one path.
  static let maximumLinks: Int = 40

  /// Each link that the disk passes on the way along an absolute path, and then where the path ends.
  /// No folder above any of them is a link.
  package static func stops(along path: String) -> [String] {
    var stops: [String] = []
    var current = "/"
    var pending = Array(Path.components(of: path).reversed())
    while let name = pending.popLast() {
      let next = Path.normalized(Path.join(current, name)) ?? "/"
      guard stops.count < maximumLinks, let destination = destination(ofLink: next) else {
        current = next
        continue
      }
      stops.append(next)
      if Path.isAbsolute(destination) { current = "/" }
      pending += Path.components(of: destination).reversed()
    }
    return stops + [current]
  }

  /// Nil if it is no link.
  private static func destination(ofLink path: String) -> String? {
    var buffer = [CChar](repeating: 0, count: Int(PATH_MAX))
    let count = readlink(path, &buffer, buffer.count)
    guard count > 0 else { return nil }
    return String(decoding: buffer.prefix(count).map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
  }
}
