import LintelSupport

/// Reads contents.xcworkspacedata, which nests `FileRef` elements in `Group` elements.
enum XcodeWorkspace {
  private static let entities: KeyValuePairs<String, String> = [
    "&lt;": "<", "&gt;": ">", "&quot;": "\"", "&apos;": "'", "&amp;": "&",
  ]

  /// The path of each file, from the folder that holds the workspace.
  static func files(
    in text: String,
    of file: String
  ) throws -> [(location: Location, path: String)] {
    var scanner = ByteScanner(text, file: file)
    var groups: [String] = []
    var files: [(location: Location, path: String)] = []
    while !scanner.isAtEnd {
      guard scanner.advance() == UInt8(ascii: "<") else { continue }
      let location = scanner.location
      if scanner.skip("!--") {
        _ = scanner.takeString(closedBy: "-->", spansLines: true)
        continue
      }
      let tag = scanner.take { $0 != UInt8(ascii: ">") }
      let isSelfClosing = tag.hasSuffix("/")
      let isEmptyWorkspace = tag.hasPrefix("Workspace") && isSelfClosing
      if tag.hasPrefix("/Workspace") || isEmptyWorkspace { return files }
      let group = groups.last ?? ""
      if tag.hasPrefix("/Group") {
        _ = groups.popLast()
      } else if tag.hasPrefix("FileRef") {
        files.append((location, path(in: tag, below: group)))
      } else if tag.hasPrefix("Group"), !isSelfClosing {
        groups.append(path(in: tag, below: group))
      }
      guard groups.count <= Limits.documentDepth else {
        throw Failure.nestedTooDeeply(at: location)
      }
    }
    throw Failure.damaged("it ends before </Workspace>", at: scanner.location)
  }

  /// A location is written `group:path`, `container:path` or `absolute:path`.
  private static func path(in tag: String, below group: String) -> String {
    let pieces = tag.split(separator: "\"", omittingEmptySubsequences: false)
    // The even pieces are outside quotes, and each is followed by an attribute's value.
    let attribute = pieces.indices.dropLast().first {
      $0.isMultiple(of: 2) && pieces[$0].contains("location")
    }
    guard let attribute else { return group }
    var location = String(pieces[attribute + 1])
    for (entity, character) in entities { location.replace(entity, with: character) }
    let path = String(location.drop { $0 != ":" }.dropFirst())
    return location.hasPrefix("group:") ? Path.join(group, path) : path
  }
}
