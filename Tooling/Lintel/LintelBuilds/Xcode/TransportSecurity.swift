import LintelFiles
import LintelManifest
import LintelSupport

/// Finds the keys that switch App Transport Security off, in an Info.plist or in what one is generated from.
package enum TransportSecurity {
  package struct Switch {
    package let key: String
    /// Nil for a value that only the build knows, such as `$(ALLOW_HTTP)`.
    package let isOn: Bool?
    package let location: Location
    package var isInBinaryFile: Bool = false

    fileprivate init(_ key: String, value: String?, at location: Location) {
      self.key = key
      self.location = location
      switch value?.asciiLowercased {
      case "true", "yes", "1": isOn = true
      case "false", "no", "0": isOn = false
      default: isOn = nil
      }
    }
  }

  /// The keys for web content and for media start with it too.
  private static let key: String = "NSAllowsArbitraryLoads"

  package static func switches(
    at path: String,
    in index: FileIndex
  ) throws -> [Switch] {
    let bytes = try index.bytes(of: path)
    if bytes.starts(with: "bplist".utf8) {
      var unread = Switch(key, value: nil, at: Location(path))
      unread.isInBinaryFile = true
      return bytes.mentions(key) ? [unread] : []
    }
    guard let text = try index.buildText(of: path, ifItMentions: key) else { return [] }
    switch Path.fileExtension(of: path).asciiLowercased {
    case "yml", "yaml": return switches(in: try Node.parse(text, file: path, isLenient: true))
    case "plist" where text.trimmed.hasPrefix("<"): return switches(in: try XMLTag.all(in: text, file: path))
    default: return switches(inCode: text, file: path)
    }
  }

  private static func switches(in tags: [XMLTag]) -> [Switch] {
    let keyPositions = tags.indices.filter {
      tags[$0].name == "key" && tags[$0].text.hasPrefix(key)
    }
    return keyPositions.map { position in
      // `</key>` comes between the key and its value.
      let valueTag = tags.dropFirst(position + 2).first
      let value = valueTag.map { $0.text.isEmpty ? $0.name : $0.text }
      return Switch(tags[position].text, value: value, at: tags[position].location)
    }
  }

  private static func switches(in node: Node) -> [Switch] {
    node.elements.flatMap { switches(in: $0) }
      + node.members.flatMap { pair in
        guard pair.key.hasPrefix(key) else { return switches(in: pair.value) }
        return [Switch(pair.key, value: pair.value.spelling, at: pair.keyNode.location)]
      }
  }

  /// Swift writes `"Key": true` or `"Key": .boolean(true)`, and an old-style property list `Key = YES;`.
  private static func switches(inCode text: String, file: String) -> [Switch] {
    var scanner = ByteScanner(text, file: file)
    var found: [Switch] = []
    while !scanner.isAtEnd {
      let location = scanner.location
      if scanner.skipComment() { continue }
      if scanner.isAt("\"") || scanner.peek().isNameByte {
        let word = scanner.takeWordOrString()
        guard word.hasPrefix(key) else { continue }
        found.append(Switch(word, value: takeValue(&scanner), at: location))
      } else {
        scanner.advance()
      }
    }
    return found
  }

  private static func takeValue(_ scanner: inout ByteScanner) -> String {
    scanner.take { $0 <= 0x20 || $0 == UInt8(ascii: ":") || $0 == UInt8(ascii: "=") }
    _ = scanner.skip(".boolean(")
    return scanner.takeWordOrString()
  }
}
