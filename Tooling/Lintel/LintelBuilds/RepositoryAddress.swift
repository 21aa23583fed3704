import LintelSupport

/// Where a package's source is published, without credentials or anything else that is private to one machine.
package struct RepositoryAddress: Sendable {
  /// In lowercase, with no user, password or port.
  package let host: String
  /// The folders and the repository's name, with no `.git`, query or fragment.
  package let path: [String]
  private let scheme: String

  /// The host and the path, such as `github.com/apple/swift-log`.
  package var name: String { ([host] + path).joined(separator: "/") }
  package var url: String { scheme + "://" + name }

  /// Reads a URL, or git's short form `user@host:path`. It gives nil for a folder, here or on another machine.
  package init?(_ address: String) {
    var rest = address.trimmed.prefix { $0 != "?" && $0 != "#" }
    let scheme = rest.firstRange(of: "://")
    self.scheme = scheme.map { rest[..<$0.lowerBound].lowercased() } ?? "ssh"
    if let scheme {
      let isFileURL = rest[..<scheme.lowerBound].lowercased().hasSuffix("file")
      guard !isFileURL else { return nil }
      rest = rest[scheme.upperBound...]
    } else {
      // Git takes it for a path if it has no colon before its first slash.
      guard rest.prefix(while: { $0 != "/" }).contains(":") else { return nil }
    }
    if let at = rest.lastIndex(of: "@") { rest = rest[at...].dropFirst() }
    let isIPv6 = rest.hasPrefix("[")
    let name =
      isIPv6
      ? rest.prefix { $0 != "]" } + "]"
      : rest.prefix { $0 != ":" && $0 != "/" }
    rest = rest.dropFirst(name.count)
    // In a URL a port follows the colon. In the short form the path does.
    rest = scheme == nil ? rest.dropFirst() : rest.drop { $0 != "/" }
    // An absolute path, or one in a home directory, would reveal the folders of that machine.
    let folderPrefixes = scheme == nil ? ["/", "~"] : ["/~/"]
    guard !folderPrefixes.contains(where: { rest.hasPrefix($0) }) else { return nil }
    var parts = rest.split(separator: "/").map(String.init)
    guard let last = parts.popLast(), !Self.isLocal(name.lowercased()) else { return nil }
    host = name.lowercased()
    path = parts + [last.hasSuffix(".git") ? String(last.dropLast(4)) : last]
  }

  /// A single letter is a Windows drive.
  private static func isLocal(_ host: String) -> Bool {
    let isLoopback = host == "localhost" || host == "[::1]" || host.hasPrefix("127.")
    return host.count <= 1 || isLoopback
  }
}
