import LintelSupport

/// A tag of an XML file, with the text that follows it. That is enough to find a key or an element.
struct XMLTag {
  /// A closing tag's name starts with a slash.
  let name: String
  let attributes: String
  let text: String
  let location: Location

  /// The tags of a file in order, without its comments and declarations.
  static func all(in content: String, file: String) throws -> [XMLTag] {
    var scanner = ByteScanner(content, file: file)
    var tags: [XMLTag] = []
    _ = try readText(&scanner)
    while !scanner.isAtEnd {
      let location = scanner.location
      scanner.advance()
      let name = (scanner.skip("/") ? "/" : "") + scanner.takeWord()
      let attributes = try read(&scanner, upTo: ">", from: location)
      let text = try readText(&scanner)
      guard !name.isEmpty else { continue }
      let tag = XMLTag(name: name, attributes: attributes, text: text, location: location)
      tags.append(tag)
    }
    return tags
  }

  /// Reads up to the next tag.
  private static func readText(_ scanner: inout ByteScanner) throws -> String {
    var text = ""
    while true {
      text += scanner.take { $0 != UInt8(ascii: "<") }
      let location = scanner.location
      if scanner.skip("<!--") {
        _ = try read(&scanner, upTo: "-->", from: location)
      } else if scanner.skip("<![CDATA[") {
        text += try read(&scanner, upTo: "]]>", from: location)
      } else {
        return text.trimmed
      }
    }
  }

  private static func read(
    _ scanner: inout ByteScanner,
    upTo closer: String,
    from start: Location
  ) throws -> String {
    var bytes: [UInt8] = []
    while !scanner.skip(closer) {
      guard !scanner.isAtEnd else {
        throw Failure.damaged("this is never closed with '\(closer)'", at: start)
      }
      bytes.append(scanner.advance())
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
