import LintelManifest
import LintelSupport

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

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
      throw Failure(
        "'\(text)' is not a reference",
        remedy: "Put a slash after the #.",
        at: node.location)
    }
  }

  /// The keys that lead from the top of the file to the target.
  var pointer: [String] {
    let keys = Path.components(of: Self.percentDecoded(fragment))
    return keys.map { $0.contains("~") ? $0.replacing("~1", with: "/").replacing("~0", with: "~") : $0 }
  }

  /// Contracts mix escapes with characters that no URL may hold, such as braces, so only the escapes are decoded.
  ///
  /// `removingPercentEncoding` is not in FoundationEssentials, which is all of Foundation that `lintel` loads.
  private static func percentDecoded(_ text: String) -> String {
    guard text.contains("%") else { return text }
    return text.replacing(/(?:%[0-9A-Fa-f]{2})+/) { match in
      let escapes = String(match.output)
      return URLComponents(string: "#" + escapes)?.fragment ?? escapes
    }
  }
}
