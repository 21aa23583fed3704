import LintelManifest
import LintelSupport

/// The value of a `$ref`: a file, and a JSON pointer into it.
struct ContractReference {
  /// Empty for the file that holds the reference.
  let file: String
  /// What follows the `#`, as it is written.
  let fragment: String

  /// Nil for a URL or an `$anchor`, which are not followed.
  init?(_ node: Node) throws {
    let text = try node.text("'$ref'")
    let address = text.prefix { $0 != "#" }
    let isURL = address.prefix { $0 != "/" }.contains(":") || address.hasPrefix("//")
    file = Self.percentDecoded(String(address))
    fragment = String(text.dropFirst(address.count + 1))
    guard !isURL else { return nil }
    guard fragment.isEmpty || fragment.hasPrefix("/") else {
      guard fragment.contains("/") else { return nil }
      throw Failure("'\(text)' is not a reference", remedy: "Put a slash after the #.", at: node.location)
    }
  }

  /// The keys that lead from the top of the file to the target.
  var pointer: [String] {
    let keys = Path.components(of: Self.percentDecoded(fragment))
    return keys.map { $0.contains("~") ? $0.replacing("~1", with: "/").replacing("~0", with: "~") : $0 }
  }

  private static func percentDecoded(_ text: String) -> String {
    var decoded: [UInt8] = []
    var rest = Array(text.utf8)[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "%"), rest.count >= 2,
        let escaped = UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16)
      {
        decoded.append(escaped)
        rest = rest.dropFirst(2)
      } else {
        decoded.append(byte)
      }
    }
    return String(decoding: decoded, as: UTF8.self)
  }
}
